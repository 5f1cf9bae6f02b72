import accordion from 'icon:fluent-emoji-flat/accordion';
import admissionTickets from 'icon:fluent-emoji-flat/admission-tickets';
import balanceScale from 'icon:fluent-emoji-flat/balance-scale';
import beans from 'icon:fluent-emoji-flat/beans';
import birthdayCake from 'icon:fluent-emoji-flat/birthday-cake';
import boar from 'icon:fluent-emoji-flat/boar';
import bread from 'icon:fluent-emoji-flat/bread';
import broccoli from 'icon:fluent-emoji-flat/broccoli';
import broom from 'icon:fluent-emoji-flat/broom';
import bullseye from 'icon:fluent-emoji-flat/bullseye';
import carouselHorse from 'icon:fluent-emoji-flat/carousel-horse';
import cheeseWedge from 'icon:fluent-emoji-flat/cheese-wedge';
import circusTent from 'icon:fluent-emoji-flat/circus-tent';
import closedMailboxWithRaisedFlag from 'icon:fluent-emoji-flat/closed-mailbox-with-raised-flag';
import croissant from 'icon:fluent-emoji-flat/croissant';
import cupcake from 'icon:fluent-emoji-flat/cupcake';
import doughnut from 'icon:fluent-emoji-flat/doughnut';
import drum from 'icon:fluent-emoji-flat/drum';
import earOfCorn from 'icon:fluent-emoji-flat/ear-of-corn';
import eggplant from 'icon:fluent-emoji-flat/eggplant';
import ferrisWheel from 'icon:fluent-emoji-flat/ferris-wheel';
import grapes from 'icon:fluent-emoji-flat/grapes';
import jackOLantern from 'icon:fluent-emoji-flat/jack-o-lantern';
import jar from 'icon:fluent-emoji-flat/jar';
import jeans from 'icon:fluent-emoji-flat/jeans';
import kite from 'icon:fluent-emoji-flat/kite';
import lollipop from 'icon:fluent-emoji-flat/lollipop';
import peaPod from 'icon:fluent-emoji-flat/pea-pod';
import performingArts from 'icon:fluent-emoji-flat/performing-arts';
import pizza from 'icon:fluent-emoji-flat/pizza';
import popcorn from 'icon:fluent-emoji-flat/popcorn';
import pretzel from 'icon:fluent-emoji-flat/pretzel';
import redApple from 'icon:fluent-emoji-flat/red-apple';
import rooster from 'icon:fluent-emoji-flat/rooster';
import sheafOfRice from 'icon:fluent-emoji-flat/sheaf-of-rice';
import tractor from 'icon:fluent-emoji-flat/tractor';
import trophy from 'icon:fluent-emoji-flat/trophy';
import trumpet from 'icon:fluent-emoji-flat/trumpet';
import tulip from 'icon:fluent-emoji-flat/tulip';
import turkey from 'icon:fluent-emoji-flat/turkey';
import violin from 'icon:fluent-emoji-flat/violin';
import waterBuffalo from 'icon:fluent-emoji-flat/water-buffalo';
import { type Face, face } from './face.ts';

/** The harvest, the bakery and a country fair. */
export const FACES: readonly Face[] = [
  face(tractor, 'Tractor', '拖拉机'),
  face(earOfCorn, 'Corn', '玉米'),
  face(rooster, 'Rooster', '公鸡'),
  face(grapes, 'Grapes', '葡萄'),
  face(sheafOfRice, 'Wheat', '麦穗'),
  face(redApple, 'Apple', '苹果'),
  face(broccoli, 'Broccoli', '西兰花'),
  face(cheeseWedge, 'Cheese', '奶酪'),
  face(ferrisWheel, 'Big wheel', '摩天轮'),
  face(eggplant, 'Aubergine', '茄子'),
  face(bread, 'Bread', '面包'),
  face(waterBuffalo, 'Buffalo', '水牛'),
  face(circusTent, 'Big top', '马戏团'),
  face(pretzel, 'Pretzel', '扭结饼'),
  face(peaPod, 'Peas', '豌豆'),
  face(turkey, 'Turkey', '火鸡'),
  face(popcorn, 'Popcorn', '爆米花'),
  face(violin, 'Violin', '小提琴'),
  face(carouselHorse, 'Carousel', '旋转木马'),
  face(cupcake, 'Cupcake', '纸杯蛋糕'),
  face(croissant, 'Croissant', '牛角包'),
  face(drum, 'Drum', '鼓'),
  face(broom, 'Broom', '扫帚'),
  face(lollipop, 'Lollipop', '棒棒糖'),
  face(accordion, 'Accordion', '手风琴'),
  face(beans, 'Beans', '豆子'),
  face(trophy, 'Cup', '奖杯'),
  face(jeans, 'Trousers', '裤子'),
  face(doughnut, 'Doughnut', '甜甜圈'),
  face(bullseye, 'Target', '靶子'),
  face(balanceScale, 'Scales', '天平'),
  face(trumpet, 'Trumpet', '小号'),
  face(admissionTickets, 'Ticket', '门票'),
  face(jar, 'Jar', '罐子'),
  face(closedMailboxWithRaisedFlag, 'Letterbox', '信箱'),
  face(pizza, 'Pizza', '比萨'),
  face(performingArts, 'Masks', '面具'),
  face(birthdayCake, 'Cake', '蛋糕'),
  face(boar, 'Boar', '野猪'),
  face(kite, 'Kite', '风筝'),
  face(tulip, 'Tulip', '郁金香'),
  face(jackOLantern, 'Pumpkin', '南瓜'),
];
