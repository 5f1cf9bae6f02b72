import avocado from 'icon:noto/avocado';
import banana from 'icon:noto/banana';
import broccoli from 'icon:noto/broccoli';
import butterfly from 'icon:noto/butterfly';
import cactus from 'icon:noto/cactus';
import carrot from 'icon:noto/carrot';
import catFace from 'icon:noto/cat-face';
import cherries from 'icon:noto/cherries';
import chicken from 'icon:noto/chicken';
import dogFace from 'icon:noto/dog-face';
import dolphin from 'icon:noto/dolphin';
import duck from 'icon:noto/duck';
import eggplant from 'icon:noto/eggplant';
import elephant from 'icon:noto/elephant';
import flamingo from 'icon:noto/flamingo';
import fox from 'icon:noto/fox';
import frog from 'icon:noto/frog';
import frontFacingBabyChick from 'icon:noto/front-facing-baby-chick';
import giraffe from 'icon:noto/giraffe';
import grapes from 'icon:noto/grapes';
import honeybee from 'icon:noto/honeybee';
import ladyBeetle from 'icon:noto/lady-beetle';
import lion from 'icon:noto/lion';
import monkeyFace from 'icon:noto/monkey-face';
import mushroom from 'icon:noto/mushroom';
import octopus from 'icon:noto/octopus';
import owl from 'icon:noto/owl';
import panda from 'icon:noto/panda';
import parrot from 'icon:noto/parrot';
import penguin from 'icon:noto/penguin';
import pigFace from 'icon:noto/pig-face';
import pineapple from 'icon:noto/pineapple';
import rabbitFace from 'icon:noto/rabbit-face';
import redApple from 'icon:noto/red-apple';
import sauropod from 'icon:noto/sauropod';
import snail from 'icon:noto/snail';
import spiralShell from 'icon:noto/spiral-shell';
import strawberry from 'icon:noto/strawberry';
import tropicalFish from 'icon:noto/tropical-fish';
import turtle from 'icon:noto/turtle';
import unicorn from 'icon:noto/unicorn';
import watermelon from 'icon:noto/watermelon';
import { type Face, face } from './face.ts';

/** The first 21 are the easy board's, and differ the most. */
export const FACES: readonly Face[] = [
  face(panda, 'Panda', '熊猫'),
  face(frog, 'Frog', '青蛙'),
  face(strawberry, 'Strawberry', '草莓'),
  face(frontFacingBabyChick, 'Chick', '小鸡'),
  face(dolphin, 'Dolphin', '海豚'),
  face(pigFace, 'Pig', '小猪'),
  face(grapes, 'Grapes', '葡萄'),
  face(fox, 'Fox', '狐狸'),
  face(banana, 'Banana', '香蕉'),
  face(penguin, 'Penguin', '企鹅'),
  face(watermelon, 'Watermelon', '西瓜'),
  face(monkeyFace, 'Monkey', '猴子'),
  face(carrot, 'Carrot', '胡萝卜'),
  face(rabbitFace, 'Rabbit', '兔子'),
  face(ladyBeetle, 'Ladybird', '瓢虫'),
  face(turtle, 'Turtle', '乌龟'),
  face(cherries, 'Cherries', '樱桃'),
  face(elephant, 'Elephant', '大象'),
  face(honeybee, 'Bee', '蜜蜂'),
  face(mushroom, 'Mushroom', '蘑菇'),
  face(pineapple, 'Pineapple', '菠萝'),
  face(lion, 'Lion', '狮子'),
  face(eggplant, 'Aubergine', '茄子'),
  face(flamingo, 'Flamingo', '火烈鸟'),
  face(avocado, 'Avocado', '牛油果'),
  face(dogFace, 'Dog', '小狗'),
  face(tropicalFish, 'Fish', '热带鱼'),
  face(snail, 'Snail', '蜗牛'),
  face(owl, 'Owl', '猫头鹰'),
  face(redApple, 'Apple', '苹果'),
  face(butterfly, 'Butterfly', '蝴蝶'),
  face(duck, 'Duck', '鸭子'),
  face(broccoli, 'Broccoli', '西兰花'),
  face(octopus, 'Octopus', '章鱼'),
  face(catFace, 'Cat', '小猫'),
  face(sauropod, 'Dinosaur', '恐龙'),
  face(chicken, 'Hen', '母鸡'),
  face(cactus, 'Cactus', '仙人掌'),
  face(spiralShell, 'Shell', '海螺'),
  face(parrot, 'Parrot', '鹦鹉'),
  face(giraffe, 'Giraffe', '长颈鹿'),
  face(unicorn, 'Unicorn', '独角兽'),
];
