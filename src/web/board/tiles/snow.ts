import firstPlaceMedal from 'icon:fluent-emoji-flat/1st-place-medal';
import bear from 'icon:fluent-emoji-flat/bear';
import blackbird from 'icon:fluent-emoji-flat/blackbird';
import candle from 'icon:fluent-emoji-flat/candle';
import candy from 'icon:fluent-emoji-flat/candy';
import chipmunk from 'icon:fluent-emoji-flat/chipmunk';
import curlingStone from 'icon:fluent-emoji-flat/curling-stone';
import deer from 'icon:fluent-emoji-flat/deer';
import dumpling from 'icon:fluent-emoji-flat/dumpling';
import evergreenTree from 'icon:fluent-emoji-flat/evergreen-tree';
import fallenLeaf from 'icon:fluent-emoji-flat/fallen-leaf';
import firecracker from 'icon:fluent-emoji-flat/firecracker';
import fondue from 'icon:fluent-emoji-flat/fondue';
import fox from 'icon:fluent-emoji-flat/fox';
import gloves from 'icon:fluent-emoji-flat/gloves';
import goggles from 'icon:fluent-emoji-flat/goggles';
import hotBeverage from 'icon:fluent-emoji-flat/hot-beverage';
import house from 'icon:fluent-emoji-flat/house';
import iceHockey from 'icon:fluent-emoji-flat/ice-hockey';
import iceSkate from 'icon:fluent-emoji-flat/ice-skate';
import locomotive from 'icon:fluent-emoji-flat/locomotive';
import mammoth from 'icon:fluent-emoji-flat/mammoth';
import mountainCableway from 'icon:fluent-emoji-flat/mountain-cableway';
import nestingDolls from 'icon:fluent-emoji-flat/nesting-dolls';
import owl from 'icon:fluent-emoji-flat/owl';
import partyPopper from 'icon:fluent-emoji-flat/party-popper';
import penguin from 'icon:fluent-emoji-flat/penguin';
import postalHorn from 'icon:fluent-emoji-flat/postal-horn';
import postbox from 'icon:fluent-emoji-flat/postbox';
import redEnvelope from 'icon:fluent-emoji-flat/red-envelope';
import roastedSweetPotato from 'icon:fluent-emoji-flat/roasted-sweet-potato';
import scarf from 'icon:fluent-emoji-flat/scarf';
import skis from 'icon:fluent-emoji-flat/skis';
import sled from 'icon:fluent-emoji-flat/sled';
import snowflake from 'icon:fluent-emoji-flat/snowflake';
import snowmanWithoutSnow from 'icon:fluent-emoji-flat/snowman-without-snow';
import socks from 'icon:fluent-emoji-flat/socks';
import teapot from 'icon:fluent-emoji-flat/teapot';
import topHat from 'icon:fluent-emoji-flat/top-hat';
import wolf from 'icon:fluent-emoji-flat/wolf';
import wrappedGift from 'icon:fluent-emoji-flat/wrapped-gift';
import yarn from 'icon:fluent-emoji-flat/yarn';
import { type Face, face, onDisc } from './face.ts';

/** Forest animals, warm clothes and the new year. */
export const FACES: readonly Face[] = [
  face(onDisc(snowmanWithoutSnow), 'Snowman', '雪人'),
  face(penguin, 'Penguin', '企鹅'),
  face(evergreenTree, 'Pine', '松树'),
  face(fox, 'Fox', '狐狸'),
  face(snowflake, 'Snowflake', '雪花'),
  face(scarf, 'Scarf', '围巾'),
  face(deer, 'Deer', '鹿'),
  face(wrappedGift, 'Present', '礼物'),
  face(owl, 'Owl', '猫头鹰'),
  face(gloves, 'Gloves', '手套'),
  face(sled, 'Sledge', '雪橇'),
  face(bear, 'Bear', '熊'),
  face(iceSkate, 'Skate', '冰鞋'),
  face(hotBeverage, 'Cocoa', '热可可'),
  face(wolf, 'Wolf', '狼'),
  face(chipmunk, 'Squirrel', '松鼠'),
  face(candle, 'Candle', '蜡烛'),
  face(skis, 'Skis', '滑雪板'),
  face(redEnvelope, 'Red envelope', '红包'),
  face(socks, 'Socks', '袜子'),
  face(mammoth, 'Mammoth', '猛犸象'),
  face(dumpling, 'Dumpling', '饺子'),
  face(firecracker, 'Firecracker', '鞭炮'),
  face(curlingStone, 'Curling', '冰壶'),
  face(yarn, 'Wool', '毛线'),
  face(iceHockey, 'Ice hockey', '冰球'),
  face(goggles, 'Goggles', '护目镜'),
  face(roastedSweetPotato, 'Sweet potato', '烤红薯'),
  face(nestingDolls, 'Dolls', '套娃'),
  face(blackbird, 'Blackbird', '乌鸫'),
  face(fondue, 'Hotpot', '火锅'),
  face(mountainCableway, 'Cable car', '缆车'),
  face(topHat, 'Hat', '礼帽'),
  face(firstPlaceMedal, 'Medal', '奖牌'),
  face(house, 'Cabin', '木屋'),
  face(postalHorn, 'Horn', '号角'),
  face(partyPopper, 'Party popper', '礼花'),
  face(postbox, 'Postbox', '邮筒'),
  face(fallenLeaf, 'Leaves', '落叶'),
  face(locomotive, 'Train', '火车'),
  face(candy, 'Sweet', '糖果'),
  face(teapot, 'Teapot', '茶壶'),
];
