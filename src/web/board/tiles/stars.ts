import abacus from 'icon:fluent-emoji-flat/abacus';
import alarmClock from 'icon:fluent-emoji-flat/alarm-clock';
import alembic from 'icon:fluent-emoji-flat/alembic';
import alienMonster from 'icon:fluent-emoji-flat/alien-monster';
import astronaut from 'icon:fluent-emoji-flat/astronaut';
import battery from 'icon:fluent-emoji-flat/battery';
import bed from 'icon:fluent-emoji-flat/bed';
import books from 'icon:fluent-emoji-flat/books';
import comet from 'icon:fluent-emoji-flat/comet';
import crescentMoon from 'icon:fluent-emoji-flat/crescent-moon';
import crystalBall from 'icon:fluent-emoji-flat/crystal-ball';
import cyclone from 'icon:fluent-emoji-flat/cyclone';
import diyaLamp from 'icon:fluent-emoji-flat/diya-lamp';
import dna from 'icon:fluent-emoji-flat/dna';
import electricPlug from 'icon:fluent-emoji-flat/electric-plug';
import flyingSaucer from 'icon:fluent-emoji-flat/flying-saucer';
import ghost from 'icon:fluent-emoji-flat/ghost';
import globeShowingAsiaAustralia from 'icon:fluent-emoji-flat/globe-showing-asia-australia';
import headphone from 'icon:fluent-emoji-flat/headphone';
import hourglassNotDone from 'icon:fluent-emoji-flat/hourglass-not-done';
import joystick from 'icon:fluent-emoji-flat/joystick';
import laptop from 'icon:fluent-emoji-flat/laptop';
import lightBulb from 'icon:fluent-emoji-flat/light-bulb';
import magicWand from 'icon:fluent-emoji-flat/magic-wand';
import magnet from 'icon:fluent-emoji-flat/magnet';
import microscope from 'icon:fluent-emoji-flat/microscope';
import milkyWay from 'icon:fluent-emoji-flat/milky-way';
import musicalNotes from 'icon:fluent-emoji-flat/musical-notes';
import phoenixBird from 'icon:fluent-emoji-flat/phoenix-bird';
import puzzlePiece from 'icon:fluent-emoji-flat/puzzle-piece';
import ringedPlanet from 'icon:fluent-emoji-flat/ringed-planet';
import robot from 'icon:fluent-emoji-flat/robot';
import rocket from 'icon:fluent-emoji-flat/rocket';
import satellite from 'icon:fluent-emoji-flat/satellite';
import star from 'icon:fluent-emoji-flat/star';
import teddyBear from 'icon:fluent-emoji-flat/teddy-bear';
import telescope from 'icon:fluent-emoji-flat/telescope';
import television from 'icon:fluent-emoji-flat/television';
import testTube from 'icon:fluent-emoji-flat/test-tube';
import topHat from 'icon:fluent-emoji-flat/top-hat';
import unicorn from 'icon:fluent-emoji-flat/unicorn';
import zzz from 'icon:fluent-emoji-flat/zzz';
import { type Face, face, onDisc } from './face.ts';

/** Space, science and the night. */
export const FACES: readonly Face[] = [
  face(rocket, 'Rocket', '火箭'),
  face(star, 'Star', '星星'),
  face(globeShowingAsiaAustralia, 'Earth', '地球'),
  face(ringedPlanet, 'Saturn', '土星'),
  face(alienMonster, 'Alien', '外星人'),
  face(crescentMoon, 'Moon', '月亮'),
  face(flyingSaucer, 'Flying saucer', '飞碟'),
  face(telescope, 'Telescope', '望远镜'),
  face(robot, 'Robot', '机器人'),
  face(comet, 'Comet', '彗星'),
  face(astronaut, 'Astronaut', '航天员'),
  face(satellite, 'Satellite', '卫星'),
  face(crystalBall, 'Crystal ball', '水晶球'),
  face(milkyWay, 'Milky Way', '银河'),
  face(unicorn, 'Unicorn', '独角兽'),
  face(magicWand, 'Wand', '魔法棒'),
  face(lightBulb, 'Bulb', '灯泡'),
  face(cyclone, 'Galaxy', '星系'),
  face(testTube, 'Test tube', '试管'),
  face(hourglassNotDone, 'Hourglass', '沙漏'),
  face(alarmClock, 'Alarm clock', '闹钟'),
  face(joystick, 'Joystick', '摇杆'),
  face(onDisc(ghost), 'Ghost', '幽灵'),
  face(battery, 'Battery', '电池'),
  face(teddyBear, 'Teddy bear', '玩具熊'),
  face(dna, 'DNA', '基因'),
  face(microscope, 'Microscope', '显微镜'),
  face(bed, 'Bed', '床'),
  face(phoenixBird, 'Phoenix', '凤凰'),
  face(books, 'Books', '书'),
  face(headphone, 'Headphones', '耳机'),
  face(diyaLamp, 'Oil lamp', '油灯'),
  face(laptop, 'Computer', '电脑'),
  face(puzzlePiece, 'Jigsaw', '拼图'),
  face(zzz, 'Sleep', '睡觉'),
  face(alembic, 'Flask', '烧瓶'),
  face(musicalNotes, 'Notes', '音符'),
  face(abacus, 'Abacus', '算盘'),
  face(electricPlug, 'Plug', '插头'),
  face(magnet, 'Magnet', '磁铁'),
  face(topHat, 'Top hat', '礼帽'),
  face(television, 'Television', '电视'),
];
