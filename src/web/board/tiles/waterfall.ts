import avocado from 'icon:fluent-emoji-flat/avocado';
import banana from 'icon:fluent-emoji-flat/banana';
import bat from 'icon:fluent-emoji-flat/bat';
import billedCap from 'icon:fluent-emoji-flat/billed-cap';
import camera from 'icon:fluent-emoji-flat/camera';
import canoe from 'icon:fluent-emoji-flat/canoe';
import chocolateBar from 'icon:fluent-emoji-flat/chocolate-bar';
import closedUmbrella from 'icon:fluent-emoji-flat/closed-umbrella';
import cloudWithRain from 'icon:fluent-emoji-flat/cloud-with-rain';
import crocodile from 'icon:fluent-emoji-flat/crocodile';
import droplet from 'icon:fluent-emoji-flat/droplet';
import elephant from 'icon:fluent-emoji-flat/elephant';
import fish from 'icon:fluent-emoji-flat/fish';
import flamingo from 'icon:fluent-emoji-flat/flamingo';
import frog from 'icon:fluent-emoji-flat/frog';
import giraffe from 'icon:fluent-emoji-flat/giraffe';
import hibiscus from 'icon:fluent-emoji-flat/hibiscus';
import hotPepper from 'icon:fluent-emoji-flat/hot-pepper';
import hut from 'icon:fluent-emoji-flat/hut';
import kiwiFruit from 'icon:fluent-emoji-flat/kiwi-fruit';
import koala from 'icon:fluent-emoji-flat/koala';
import longDrum from 'icon:fluent-emoji-flat/long-drum';
import maracas from 'icon:fluent-emoji-flat/maracas';
import monkeyFace from 'icon:fluent-emoji-flat/monkey-face';
import mosquito from 'icon:fluent-emoji-flat/mosquito';
import otter from 'icon:fluent-emoji-flat/otter';
import palmTree from 'icon:fluent-emoji-flat/palm-tree';
import parrot from 'icon:fluent-emoji-flat/parrot';
import pawPrints from 'icon:fluent-emoji-flat/paw-prints';
import pickupTruck from 'icon:fluent-emoji-flat/pickup-truck';
import pineapple from 'icon:fluent-emoji-flat/pineapple';
import rainbow from 'icon:fluent-emoji-flat/rainbow';
import sauropod from 'icon:fluent-emoji-flat/sauropod';
import sloth from 'icon:fluent-emoji-flat/sloth';
import smallAirplane from 'icon:fluent-emoji-flat/small-airplane';
import sunglasses from 'icon:fluent-emoji-flat/sunglasses';
import tangerine from 'icon:fluent-emoji-flat/tangerine';
import thongSandal from 'icon:fluent-emoji-flat/thong-sandal';
import tigerFace from 'icon:fluent-emoji-flat/tiger-face';
import tropicalDrink from 'icon:fluent-emoji-flat/tropical-drink';
import watermelon from 'icon:fluent-emoji-flat/watermelon';
import zebra from 'icon:fluent-emoji-flat/zebra';
import { type Face, face } from './face.ts';

/** The animals and fruit of a rainforest. */
export const FACES: readonly Face[] = [
  face(monkeyFace, 'Monkey', '猴子'),
  face(parrot, 'Parrot', '鹦鹉'),
  face(elephant, 'Elephant', '大象'),
  face(banana, 'Banana', '香蕉'),
  face(flamingo, 'Flamingo', '火烈鸟'),
  face(frog, 'Frog', '青蛙'),
  face(tigerFace, 'Tiger', '老虎'),
  face(palmTree, 'Palm', '椰子树'),
  face(hibiscus, 'Hibiscus', '扶桑花'),
  face(droplet, 'Raindrop', '水滴'),
  face(crocodile, 'Crocodile', '鳄鱼'),
  face(canoe, 'Canoe', '独木舟'),
  face(zebra, 'Zebra', '斑马'),
  face(giraffe, 'Giraffe', '长颈鹿'),
  face(hut, 'Hut', '茅屋'),
  face(otter, 'Otter', '水獭'),
  face(koala, 'Koala', '考拉'),
  face(sloth, 'Sloth', '树懒'),
  face(fish, 'Fish', '小鱼'),
  face(kiwiFruit, 'Kiwi fruit', '猕猴桃'),
  face(hotPepper, 'Chilli', '辣椒'),
  face(longDrum, 'Drum', '长鼓'),
  face(cloudWithRain, 'Rain', '雨'),
  face(bat, 'Bat', '蝙蝠'),
  face(camera, 'Camera', '相机'),
  face(tropicalDrink, 'Fruit drink', '果汁'),
  face(maracas, 'Maracas', '沙锤'),
  face(smallAirplane, 'Aeroplane', '小飞机'),
  face(chocolateBar, 'Chocolate', '巧克力'),
  face(avocado, 'Avocado', '牛油果'),
  face(sauropod, 'Dinosaur', '恐龙'),
  face(closedUmbrella, 'Umbrella', '雨伞'),
  face(tangerine, 'Orange', '橘子'),
  face(thongSandal, 'Sandal', '拖鞋'),
  face(pickupTruck, 'Truck', '小卡车'),
  face(mosquito, 'Mosquito', '蚊子'),
  face(rainbow, 'Rainbow', '彩虹'),
  face(watermelon, 'Watermelon', '西瓜'),
  face(sunglasses, 'Sunglasses', '墨镜'),
  face(pawPrints, 'Paw prints', '脚印'),
  face(pineapple, 'Pineapple', '菠萝'),
  face(billedCap, 'Cap', '鸭舌帽'),
];
