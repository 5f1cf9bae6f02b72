import anchor from 'icon:fluent-emoji-flat/anchor';
import bell from 'icon:fluent-emoji-flat/bell';
import blowfish from 'icon:fluent-emoji-flat/blowfish';
import bridgeAtNight from 'icon:fluent-emoji-flat/bridge-at-night';
import bubbles from 'icon:fluent-emoji-flat/bubbles';
import buildingConstruction from 'icon:fluent-emoji-flat/building-construction';
import coin from 'icon:fluent-emoji-flat/coin';
import coral from 'icon:fluent-emoji-flat/coral';
import crab from 'icon:fluent-emoji-flat/crab';
import cupWithStraw from 'icon:fluent-emoji-flat/cup-with-straw';
import deliveryTruck from 'icon:fluent-emoji-flat/delivery-truck';
import desertIsland from 'icon:fluent-emoji-flat/desert-island';
import divingMask from 'icon:fluent-emoji-flat/diving-mask';
import dolphin from 'icon:fluent-emoji-flat/dolphin';
import fishingPole from 'icon:fluent-emoji-flat/fishing-pole';
import jellyfish from 'icon:fluent-emoji-flat/jellyfish';
import luggage from 'icon:fluent-emoji-flat/luggage';
import octopus from 'icon:fluent-emoji-flat/octopus';
import onePieceSwimsuit from 'icon:fluent-emoji-flat/one-piece-swimsuit';
import oyster from 'icon:fluent-emoji-flat/oyster';
import pirateFlag from 'icon:fluent-emoji-flat/pirate-flag';
import ringBuoy from 'icon:fluent-emoji-flat/ring-buoy';
import safetyVest from 'icon:fluent-emoji-flat/safety-vest';
import sailboat from 'icon:fluent-emoji-flat/sailboat';
import seal from 'icon:fluent-emoji-flat/seal';
import shark from 'icon:fluent-emoji-flat/shark';
import ship from 'icon:fluent-emoji-flat/ship';
import shorts from 'icon:fluent-emoji-flat/shorts';
import shrimp from 'icon:fluent-emoji-flat/shrimp';
import softIceCream from 'icon:fluent-emoji-flat/soft-ice-cream';
import speedboat from 'icon:fluent-emoji-flat/speedboat';
import spiralShell from 'icon:fluent-emoji-flat/spiral-shell';
import spoutingWhale from 'icon:fluent-emoji-flat/spouting-whale';
import sunglasses from 'icon:fluent-emoji-flat/sunglasses';
import sushi from 'icon:fluent-emoji-flat/sushi';
import telescope from 'icon:fluent-emoji-flat/telescope';
import triangularFlag from 'icon:fluent-emoji-flat/triangular-flag';
import tridentEmblem from 'icon:fluent-emoji-flat/trident-emblem';
import tropicalFish from 'icon:fluent-emoji-flat/tropical-fish';
import turtle from 'icon:fluent-emoji-flat/turtle';
import umbrellaOnGround from 'icon:fluent-emoji-flat/umbrella-on-ground';
import waterWave from 'icon:fluent-emoji-flat/water-wave';
import { type Face, face } from './face.ts';

/** Boats, sea creatures and the seaside. */
export const FACES: readonly Face[] = [
  face(sailboat, 'Sailing boat', '帆船'),
  face(crab, 'Crab', '螃蟹'),
  face(spoutingWhale, 'Whale', '鲸鱼'),
  face(anchor, 'Anchor', '船锚'),
  face(tropicalFish, 'Fish', '热带鱼'),
  face(turtle, 'Turtle', '海龟'),
  face(octopus, 'Octopus', '章鱼'),
  face(ringBuoy, 'Lifebuoy', '救生圈'),
  face(ship, 'Ship', '轮船'),
  face(spiralShell, 'Shell', '海螺'),
  face(desertIsland, 'Island', '小岛'),
  face(pirateFlag, 'Pirate flag', '海盗旗'),
  face(blowfish, 'Pufferfish', '河豚'),
  face(jellyfish, 'Jellyfish', '水母'),
  face(coral, 'Coral', '珊瑚'),
  face(divingMask, 'Mask', '潜水镜'),
  face(seal, 'Seal', '海豹'),
  face(waterWave, 'Wave', '海浪'),
  face(speedboat, 'Speedboat', '快艇'),
  face(umbrellaOnGround, 'Parasol', '遮阳伞'),
  face(fishingPole, 'Fishing rod', '鱼竿'),
  face(oyster, 'Pearl', '珍珠'),
  face(buildingConstruction, 'Crane', '吊车'),
  face(tridentEmblem, 'Trident', '三叉戟'),
  face(luggage, 'Suitcase', '行李箱'),
  face(sushi, 'Sushi', '寿司'),
  face(softIceCream, 'Ice cream', '冰淇淋'),
  face(deliveryTruck, 'Lorry', '货车'),
  face(coin, 'Coin', '金币'),
  face(safetyVest, 'Life jacket', '救生衣'),
  face(shorts, 'Shorts', '短裤'),
  face(bridgeAtNight, 'Bridge', '大桥'),
  face(bubbles, 'Bubbles', '泡泡'),
  face(sunglasses, 'Sunglasses', '墨镜'),
  face(onePieceSwimsuit, 'Swimsuit', '泳衣'),
  face(telescope, 'Telescope', '望远镜'),
  face(bell, 'Bell', '船钟'),
  face(cupWithStraw, 'Lemonade', '汽水'),
  face(triangularFlag, 'Flag', '旗子'),
  face(shrimp, 'Shrimp', '虾'),
  face(dolphin, 'Dolphin', '海豚'),
  face(shark, 'Shark', '鲨鱼'),
];
