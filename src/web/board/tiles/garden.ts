import ant from 'icon:fluent-emoji-flat/ant';
import artistPalette from 'icon:fluent-emoji-flat/artist-palette';
import blueberries from 'icon:fluent-emoji-flat/blueberries';
import bouquet from 'icon:fluent-emoji-flat/bouquet';
import bucket from 'icon:fluent-emoji-flat/bucket';
import bug from 'icon:fluent-emoji-flat/bug';
import butterfly from 'icon:fluent-emoji-flat/butterfly';
import chair from 'icon:fluent-emoji-flat/chair';
import cherryBlossom from 'icon:fluent-emoji-flat/cherry-blossom';
import cloudWithRain from 'icon:fluent-emoji-flat/cloud-with-rain';
import cricket from 'icon:fluent-emoji-flat/cricket';
import dango from 'icon:fluent-emoji-flat/dango';
import feather from 'icon:fluent-emoji-flat/feather';
import fish from 'icon:fluent-emoji-flat/fish';
import fountain from 'icon:fluent-emoji-flat/fountain';
import hedgehog from 'icon:fluent-emoji-flat/hedgehog';
import honeyPot from 'icon:fluent-emoji-flat/honey-pot';
import honeybee from 'icon:fluent-emoji-flat/honeybee';
import houseWithGarden from 'icon:fluent-emoji-flat/house-with-garden';
import hyacinth from 'icon:fluent-emoji-flat/hyacinth';
import ladder from 'icon:fluent-emoji-flat/ladder';
import ladyBeetle from 'icon:fluent-emoji-flat/lady-beetle';
import lotus from 'icon:fluent-emoji-flat/lotus';
import magnifyingGlassTiltedLeft from 'icon:fluent-emoji-flat/magnifying-glass-tilted-left';
import moonCake from 'icon:fluent-emoji-flat/moon-cake';
import peach from 'icon:fluent-emoji-flat/peach';
import peacock from 'icon:fluent-emoji-flat/peacock';
import pear from 'icon:fluent-emoji-flat/pear';
import pottedPlant from 'icon:fluent-emoji-flat/potted-plant';
import redPaperLantern from 'icon:fluent-emoji-flat/red-paper-lantern';
import ribbon from 'icon:fluent-emoji-flat/ribbon';
import scissors from 'icon:fluent-emoji-flat/scissors';
import seedling from 'icon:fluent-emoji-flat/seedling';
import shortcake from 'icon:fluent-emoji-flat/shortcake';
import snail from 'icon:fluent-emoji-flat/snail';
import sunflower from 'icon:fluent-emoji-flat/sunflower';
import teapot from 'icon:fluent-emoji-flat/teapot';
import tulip from 'icon:fluent-emoji-flat/tulip';
import umbrella from 'icon:fluent-emoji-flat/umbrella';
import windChime from 'icon:fluent-emoji-flat/wind-chime';
import womansHat from 'icon:fluent-emoji-flat/womans-hat';
import worm from 'icon:fluent-emoji-flat/worm';
import { type Face, face } from './face.ts';

/** Flowers, insects and tea in a garden. */
export const FACES: readonly Face[] = [
  face(cherryBlossom, 'Blossom', '桃花'),
  face(butterfly, 'Butterfly', '蝴蝶'),
  face(ladyBeetle, 'Ladybird', '瓢虫'),
  face(sunflower, 'Sunflower', '向日葵'),
  face(honeybee, 'Bee', '蜜蜂'),
  face(tulip, 'Tulip', '郁金香'),
  face(snail, 'Snail', '蜗牛'),
  face(bug, 'Caterpillar', '毛毛虫'),
  face(peach, 'Peach', '桃子'),
  face(ant, 'Ant', '蚂蚁'),
  face(pottedPlant, 'Pot plant', '盆栽'),
  face(teapot, 'Teapot', '茶壶'),
  face(hyacinth, 'Hyacinth', '风信子'),
  face(cricket, 'Cricket', '蟋蟀'),
  face(redPaperLantern, 'Lantern', '灯笼'),
  face(fountain, 'Fountain', '喷泉'),
  face(honeyPot, 'Honey', '蜂蜜'),
  face(seedling, 'Seedling', '嫩芽'),
  face(peacock, 'Peacock', '孔雀'),
  face(bucket, 'Bucket', '水桶'),
  face(worm, 'Worm', '蚯蚓'),
  face(bouquet, 'Bouquet', '花束'),
  face(hedgehog, 'Hedgehog', '刺猬'),
  face(womansHat, 'Sun hat', '遮阳帽'),
  face(scissors, 'Shears', '剪刀'),
  face(umbrella, 'Umbrella', '雨伞'),
  face(ladder, 'Ladder', '梯子'),
  face(shortcake, 'Cake', '蛋糕'),
  face(artistPalette, 'Palette', '调色板'),
  face(windChime, 'Wind chime', '风铃'),
  face(magnifyingGlassTiltedLeft, 'Magnifier', '放大镜'),
  face(dango, 'Dumplings', '团子'),
  face(chair, 'Chair', '椅子'),
  face(pear, 'Pear', '梨'),
  face(ribbon, 'Bow', '蝴蝶结'),
  face(blueberries, 'Blueberries', '蓝莓'),
  face(feather, 'Feather', '羽毛'),
  face(moonCake, 'Mooncake', '月饼'),
  face(cloudWithRain, 'Rain', '雨'),
  face(fish, 'Fish', '小鱼'),
  face(houseWithGarden, 'Cottage', '小屋'),
  face(lotus, 'Lotus', '荷花'),
];
