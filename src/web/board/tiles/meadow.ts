import balloon from 'icon:fluent-emoji-flat/balloon';
import basket from 'icon:fluent-emoji-flat/basket';
import beverageBox from 'icon:fluent-emoji-flat/beverage-box';
import bicycle from 'icon:fluent-emoji-flat/bicycle';
import billedCap from 'icon:fluent-emoji-flat/billed-cap';
import blackCat from 'icon:fluent-emoji-flat/black-cat';
import boomerang from 'icon:fluent-emoji-flat/boomerang';
import candy from 'icon:fluent-emoji-flat/candy';
import carrot from 'icon:fluent-emoji-flat/carrot';
import cherries from 'icon:fluent-emoji-flat/cherries';
import cooking from 'icon:fluent-emoji-flat/cooking';
import cowFace from 'icon:fluent-emoji-flat/cow-face';
import crayon from 'icon:fluent-emoji-flat/crayon';
import cupWithStraw from 'icon:fluent-emoji-flat/cup-with-straw';
import deciduousTree from 'icon:fluent-emoji-flat/deciduous-tree';
import dogFace from 'icon:fluent-emoji-flat/dog-face';
import duck from 'icon:fluent-emoji-flat/duck';
import ewe from 'icon:fluent-emoji-flat/ewe';
import fourLeafClover from 'icon:fluent-emoji-flat/four-leaf-clover';
import frenchFries from 'icon:fluent-emoji-flat/french-fries';
import frontFacingBabyChick from 'icon:fluent-emoji-flat/front-facing-baby-chick';
import guitar from 'icon:fluent-emoji-flat/guitar';
import horseFace from 'icon:fluent-emoji-flat/horse-face';
import houseWithGarden from 'icon:fluent-emoji-flat/house-with-garden';
import kickScooter from 'icon:fluent-emoji-flat/kick-scooter';
import kite from 'icon:fluent-emoji-flat/kite';
import mushroom from 'icon:fluent-emoji-flat/mushroom';
import nestWithEggs from 'icon:fluent-emoji-flat/nest-with-eggs';
import pawPrints from 'icon:fluent-emoji-flat/paw-prints';
import pig from 'icon:fluent-emoji-flat/pig';
import playgroundSlide from 'icon:fluent-emoji-flat/playground-slide';
import radio from 'icon:fluent-emoji-flat/radio';
import rainbow from 'icon:fluent-emoji-flat/rainbow';
import rollerSkate from 'icon:fluent-emoji-flat/roller-skate';
import sandwich from 'icon:fluent-emoji-flat/sandwich';
import soccerBall from 'icon:fluent-emoji-flat/soccer-ball';
import sun from 'icon:fluent-emoji-flat/sun';
import sunglasses from 'icon:fluent-emoji-flat/sunglasses';
import tShirt from 'icon:fluent-emoji-flat/t-shirt';
import waterPistol from 'icon:fluent-emoji-flat/water-pistol';
import watermelon from 'icon:fluent-emoji-flat/watermelon';
import yoYo from 'icon:fluent-emoji-flat/yo-yo';
import { type Face, face } from './face.ts';

/** A farm and a picnic on the grass. */
export const FACES: readonly Face[] = [
  face(cowFace, 'Cow', '奶牛'),
  face(frontFacingBabyChick, 'Chick', '小鸡'),
  face(deciduousTree, 'Tree', '大树'),
  face(pig, 'Pig', '小猪'),
  face(horseFace, 'Horse', '马'),
  face(ewe, 'Sheep', '绵羊'),
  face(rainbow, 'Rainbow', '彩虹'),
  face(carrot, 'Carrot', '胡萝卜'),
  face(duck, 'Duck', '鸭子'),
  face(sun, 'Sun', '太阳'),
  face(kite, 'Kite', '风筝'),
  face(houseWithGarden, 'Cottage', '小屋'),
  face(dogFace, 'Dog', '小狗'),
  face(mushroom, 'Mushroom', '蘑菇'),
  face(bicycle, 'Bicycle', '自行车'),
  face(watermelon, 'Watermelon', '西瓜'),
  face(blackCat, 'Cat', '小猫'),
  face(fourLeafClover, 'Clover', '四叶草'),
  face(basket, 'Basket', '篮子'),
  face(soccerBall, 'Football', '足球'),
  face(balloon, 'Balloon', '气球'),
  face(sandwich, 'Sandwich', '三明治'),
  face(billedCap, 'Cap', '鸭舌帽'),
  face(cherries, 'Cherries', '樱桃'),
  face(beverageBox, 'Juice', '果汁'),
  face(playgroundSlide, 'Slide', '滑梯'),
  face(pawPrints, 'Paw prints', '脚印'),
  face(guitar, 'Guitar', '吉他'),
  face(kickScooter, 'Scooter', '滑板车'),
  face(cooking, 'Fried egg', '煎蛋'),
  face(crayon, 'Crayon', '蜡笔'),
  face(nestWithEggs, 'Nest', '鸟窝'),
  face(boomerang, 'Boomerang', '回旋镖'),
  face(sunglasses, 'Sunglasses', '墨镜'),
  face(frenchFries, 'Chips', '薯条'),
  face(radio, 'Radio', '收音机'),
  face(rollerSkate, 'Roller skate', '旱冰鞋'),
  face(tShirt, 'T-shirt', 'T恤'),
  face(yoYo, 'Yo-yo', '悠悠球'),
  face(candy, 'Sweet', '糖果'),
  face(waterPistol, 'Water pistol', '水枪'),
  face(cupWithStraw, 'Lemonade', '汽水'),
];
