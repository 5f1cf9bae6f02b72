import airplane from 'icon:fluent-emoji-flat/airplane';
import anchor from 'icon:fluent-emoji-flat/anchor';
import automobile from 'icon:fluent-emoji-flat/automobile';
import balloon from 'icon:fluent-emoji-flat/balloon';
import bell from 'icon:fluent-emoji-flat/bell';
import bicycle from 'icon:fluent-emoji-flat/bicycle';
import cactus from 'icon:fluent-emoji-flat/cactus';
import crescentMoon from 'icon:fluent-emoji-flat/crescent-moon';
import crown from 'icon:fluent-emoji-flat/crown';
import doughnut from 'icon:fluent-emoji-flat/doughnut';
import drum from 'icon:fluent-emoji-flat/drum';
import evergreenTree from 'icon:fluent-emoji-flat/evergreen-tree';
import fire from 'icon:fluent-emoji-flat/fire';
import gemStone from 'icon:fluent-emoji-flat/gem-stone';
import guitar from 'icon:fluent-emoji-flat/guitar';
import house from 'icon:fluent-emoji-flat/house';
import key from 'icon:fluent-emoji-flat/key';
import kite from 'icon:fluent-emoji-flat/kite';
import locomotive from 'icon:fluent-emoji-flat/locomotive';
import lollipop from 'icon:fluent-emoji-flat/lollipop';
import musicalNotes from 'icon:fluent-emoji-flat/musical-notes';
import pencil from 'icon:fluent-emoji-flat/pencil';
import pizza from 'icon:fluent-emoji-flat/pizza';
import puzzlePiece from 'icon:fluent-emoji-flat/puzzle-piece';
import rainbow from 'icon:fluent-emoji-flat/rainbow';
import redPaperLantern from 'icon:fluent-emoji-flat/red-paper-lantern';
import ribbon from 'icon:fluent-emoji-flat/ribbon';
import ringedPlanet from 'icon:fluent-emoji-flat/ringed-planet';
import robot from 'icon:fluent-emoji-flat/robot';
import rocket from 'icon:fluent-emoji-flat/rocket';
import sailboat from 'icon:fluent-emoji-flat/sailboat';
import scissors from 'icon:fluent-emoji-flat/scissors';
import snowflake from 'icon:fluent-emoji-flat/snowflake';
import soccerBall from 'icon:fluent-emoji-flat/soccer-ball';
import star from 'icon:fluent-emoji-flat/star';
import tShirt from 'icon:fluent-emoji-flat/t-shirt';
import teddyBear from 'icon:fluent-emoji-flat/teddy-bear';
import topHat from 'icon:fluent-emoji-flat/top-hat';
import tulip from 'icon:fluent-emoji-flat/tulip';
import umbrella from 'icon:fluent-emoji-flat/umbrella';
import videoGame from 'icon:fluent-emoji-flat/video-game';
import wrappedGift from 'icon:fluent-emoji-flat/wrapped-gift';
import { type Face, face } from './face.ts';

/** Toys and things, in flat colours. */
export const FACES: readonly Face[] = [
  face(rocket, 'Rocket', '火箭'),
  face(teddyBear, 'Teddy bear', '玩具熊'),
  face(balloon, 'Balloon', '气球'),
  face(star, 'Star', '星星'),
  face(soccerBall, 'Football', '足球'),
  face(rainbow, 'Rainbow', '彩虹'),
  face(automobile, 'Car', '汽车'),
  face(crown, 'Crown', '皇冠'),
  face(gemStone, 'Gem', '宝石'),
  face(cactus, 'Cactus', '仙人掌'),
  face(umbrella, 'Umbrella', '雨伞'),
  face(guitar, 'Guitar', '吉他'),
  face(wrappedGift, 'Present', '礼物'),
  face(sailboat, 'Sailing boat', '帆船'),
  face(doughnut, 'Doughnut', '甜甜圈'),
  face(puzzlePiece, 'Puzzle piece', '拼图'),
  face(crescentMoon, 'Moon', '月亮'),
  face(robot, 'Robot', '机器人'),
  face(fire, 'Fire', '火焰'),
  face(airplane, 'Aeroplane', '飞机'),
  face(house, 'House', '房子'),
  face(drum, 'Drum', '小鼓'),
  face(key, 'Key', '钥匙'),
  face(lollipop, 'Lollipop', '棒棒糖'),
  face(locomotive, 'Train', '火车'),
  face(kite, 'Kite', '风筝'),
  face(topHat, 'Top hat', '礼帽'),
  face(tulip, 'Tulip', '郁金香'),
  face(anchor, 'Anchor', '船锚'),
  face(pizza, 'Pizza', '比萨'),
  face(ribbon, 'Bow', '蝴蝶结'),
  face(bell, 'Bell', '铃铛'),
  face(evergreenTree, 'Tree', '松树'),
  face(videoGame, 'Gamepad', '手柄'),
  face(scissors, 'Scissors', '剪刀'),
  face(snowflake, 'Snowflake', '雪花'),
  face(redPaperLantern, 'Lantern', '灯笼'),
  face(musicalNotes, 'Notes', '音符'),
  face(ringedPlanet, 'Planet', '行星'),
  face(tShirt, 'T-shirt', 'T 恤'),
  face(bicycle, 'Bicycle', '自行车'),
  face(pencil, 'Pencil', '铅笔'),
];
