import aerialTramway from 'icon:fluent-emoji-flat/aerial-tramway';
import backpack from 'icon:fluent-emoji-flat/backpack';
import bison from 'icon:fluent-emoji-flat/bison';
import bowAndArrow from 'icon:fluent-emoji-flat/bow-and-arrow';
import cactus from 'icon:fluent-emoji-flat/cactus';
import cannedFood from 'icon:fluent-emoji-flat/canned-food';
import castle from 'icon:fluent-emoji-flat/castle';
import compass from 'icon:fluent-emoji-flat/compass';
import crown from 'icon:fluent-emoji-flat/crown';
import dragon from 'icon:fluent-emoji-flat/dragon';
import eagle from 'icon:fluent-emoji-flat/eagle';
import fire from 'icon:fluent-emoji-flat/fire';
import flashlight from 'icon:fluent-emoji-flat/flashlight';
import footprints from 'icon:fluent-emoji-flat/footprints';
import gemStone from 'icon:fluent-emoji-flat/gem-stone';
import goat from 'icon:fluent-emoji-flat/goat';
import helicopter from 'icon:fluent-emoji-flat/helicopter';
import highVoltage from 'icon:fluent-emoji-flat/high-voltage';
import hikingBoot from 'icon:fluent-emoji-flat/hiking-boot';
import llama from 'icon:fluent-emoji-flat/llama';
import locomotive from 'icon:fluent-emoji-flat/locomotive';
import magnet from 'icon:fluent-emoji-flat/magnet';
import mapleLeaf from 'icon:fluent-emoji-flat/maple-leaf';
import meatOnBone from 'icon:fluent-emoji-flat/meat-on-bone';
import moai from 'icon:fluent-emoji-flat/moai';
import moneyBag from 'icon:fluent-emoji-flat/money-bag';
import mushroom from 'icon:fluent-emoji-flat/mushroom';
import oldKey from 'icon:fluent-emoji-flat/old-key';
import panda from 'icon:fluent-emoji-flat/panda';
import parachute from 'icon:fluent-emoji-flat/parachute';
import pick from 'icon:fluent-emoji-flat/pick';
import ring from 'icon:fluent-emoji-flat/ring';
import scorpion from 'icon:fluent-emoji-flat/scorpion';
import shield from 'icon:fluent-emoji-flat/shield';
import snowCappedMountain from 'icon:fluent-emoji-flat/snow-capped-mountain';
import sportUtilityVehicle from 'icon:fluent-emoji-flat/sport-utility-vehicle';
import steamingBowl from 'icon:fluent-emoji-flat/steaming-bowl';
import tent from 'icon:fluent-emoji-flat/tent';
import triangularFlag from 'icon:fluent-emoji-flat/triangular-flag';
import volcano from 'icon:fluent-emoji-flat/volcano';
import wood from 'icon:fluent-emoji-flat/wood';
import worldMap from 'icon:fluent-emoji-flat/world-map';
import { type Face, face } from './face.ts';

/** Climbing, camping and digging for treasure. */
export const FACES: readonly Face[] = [
  face(snowCappedMountain, 'Mountain', '高山'),
  face(tent, 'Tent', '帐篷'),
  face(panda, 'Panda', '熊猫'),
  face(fire, 'Campfire', '篝火'),
  face(gemStone, 'Gem', '宝石'),
  face(backpack, 'Backpack', '背包'),
  face(eagle, 'Eagle', '老鹰'),
  face(cactus, 'Cactus', '仙人掌'),
  face(pick, 'Pickaxe', '镐'),
  face(goat, 'Goat', '山羊'),
  face(compass, 'Compass', '指南针'),
  face(hikingBoot, 'Boot', '登山靴'),
  face(aerialTramway, 'Cable car', '缆车'),
  face(triangularFlag, 'Flag', '旗子'),
  face(castle, 'Castle', '城堡'),
  face(dragon, 'Dragon', '龙'),
  face(crown, 'Crown', '王冠'),
  face(flashlight, 'Torch', '手电筒'),
  face(moai, 'Statue', '石像'),
  face(oldKey, 'Key', '钥匙'),
  face(wood, 'Log', '木头'),
  face(helicopter, 'Helicopter', '直升机'),
  face(llama, 'Llama', '羊驼'),
  face(worldMap, 'Map', '地图'),
  face(bison, 'Bison', '野牛'),
  face(shield, 'Shield', '盾牌'),
  face(scorpion, 'Scorpion', '蝎子'),
  face(locomotive, 'Train', '火车'),
  face(moneyBag, 'Treasure', '钱袋'),
  face(bowAndArrow, 'Bow', '弓箭'),
  face(steamingBowl, 'Noodles', '面条'),
  face(parachute, 'Parachute', '降落伞'),
  face(mapleLeaf, 'Leaf', '枫叶'),
  face(magnet, 'Magnet', '磁铁'),
  face(cannedFood, 'Tin', '罐头'),
  face(footprints, 'Footprints', '脚印'),
  face(highVoltage, 'Lightning', '闪电'),
  face(ring, 'Ring', '戒指'),
  face(meatOnBone, 'Roast', '烤肉'),
  face(sportUtilityVehicle, 'Jeep', '越野车'),
  face(mushroom, 'Mushroom', '蘑菇'),
  face(volcano, 'Volcano', '火山'),
];
