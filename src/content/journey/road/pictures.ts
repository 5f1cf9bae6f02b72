// The pictures among the road's levels. Each is symmetric, so only the left half of each row is written.
// `o` is a tile and `.` a hole. `a` marks details such as eyes, and `b` a trim; a level makes them terrain.
import type { JourneyLevel } from '../level.ts';

export interface Picture {
  readonly name: JourneyLevel['name'];
  readonly halves: readonly string[];
}

function picture(en: string, zh: string, halves: string): Picture {
  return { name: { en, zh }, halves: halves.split(' ') };
}

export const SMALL_PICTURES = [
  picture('Heart', '爱心', '.oo. oooo oaoo .oob ..ob ...o'),
  picture('Toadstool', '小蘑菇', '..oo .oao oooo oooo ...b ...b ..oo'),
  picture('Trophy', '奖杯', 'oooo o.oa oooo ..oo ...b ...b ..oo'),
  picture('Cottage', '小屋', '...o ..oo .ooo oooo .oao .oob .oob'),
  picture('Kitten', '小猫', 'o.. oo. ooo oao ooo oob .oo'),
  picture('Bunny', '小兔', '.o. .o. .o. ooo oao ooo .ob'),
  picture('Crown', '王冠', 'o..o o..o oooo oaob oooo'),
  picture('Ghost', '小幽灵', '.oo ooo oao ooo oob ooo o.o'),
  picture('Acorn', '橡果', '..b .oo ooo oao ooo .oo ..o'),
  picture('Bell', '铃铛', '...o ..oo .ooo .oao .ooo oooo ...b'),
  picture('Frog', '青蛙', 'ooo. oaoo oooo oobb .ooo'),
  picture('Ice cream', '冰淇淋', '..b .oo oao ooo .oo .oo ..o ..o'),
  picture('Tulip', '郁金香', '.o.o .ooo .oao ..oo o..b oo.b .ooo'),
  picture('Umbrella', '雨伞', '...o .ooo ooao oooo ...b ...b ...o'),
  picture('Gem', '宝石', '.ooo ooao oooo .oob ..oo ...o'),
  picture('Bow', '蝴蝶结', 'oo.. ooo. oaob oaob ooo. oo..'),
  picture('Chick', '小鸡', '..o .oo oao oob ooo .oo .o.'),
  picture('Present', '礼物', '.o. ..o ooo oob aob oob ooo'),
  picture('Sailing boat', '帆船', '...o ..oo .ooo ...b oooo .oao ..oo'),
  picture('T-shirt', 'T恤', '.oo. oooo oooa ..oo ..oo ..ob ..oo'),
  picture('Car', '小汽车', '..oo .oob oooo oaoo oooo .o..'),
  picture('Spinning top', '陀螺', '...b ...o .ooo ooao .ooo ..oo ...o'),
  picture('Apple', '苹果', '..b oo. ooo oao ooo ooo .o.'),
];

export const LARGE_PICTURES = [
  picture('Bear', '小熊', 'oo.. oooo .ooo ooao oooo ooob ooob .ooo ..oo'),
  picture('Robot', '机器人', '...o .ooo .oao .ooo ...o oooo ooob o.ob ..oo .oo. .oo.'),
  picture('Rocket', '火箭', '...o ..oo .ooo .ooa .ooa .ooo .oob oooo oobo oooo o..o'),
  picture('Butterfly', '蝴蝶', 'oo.. ooo. oaoo ooob .oob .oob oooo oaoo ooo. oo..'),
  picture('Castle', '城堡', 'o..o o..o oooo oaoo oooo oaoo oooo ooob ooob'),
  picture('Lantern', '灯笼', '...o ..bb .ooo oooo oaoo oaoo oooo .ooo ..bb ...o ...o'),
  picture('Owl', '猫头鹰', 'o... oooo ooao oooo .oob oooo oboo oboo .ooo ..o.'),
  picture('Fir tree', '松树', '...o ..oo .oao ..oo .ooo ooao .ooo oooo oaoo ...b ...b'),
  picture('Turtle', '乌龟', '...o o..o oooo .oob ooao oooo ooao .oob oooo o..o'),
  picture('Crab', '螃蟹', 'o.o. ooo. .o.. .ooo ooao oooo .obb oooo .ooo o.o.'),
  picture('Octopus', '章鱼', '..oo .ooo oooo ooao oooo .oob oooo oo.o o..o o.oo'),
  picture('Balloon', '热气球', '..oo .ooo ooao ooao ooao .ooo ..oo ..b. ..oo ..oo'),
  picture('Snowman', '雪人', '..oo .bbb .ooo .oao .ooo ..oo .ooo ooob oooo ooob .ooo'),
  picture('Pagoda', '宝塔', '...o .ooo ..oa oooo .oob .ooo oooo .oao .ooo oooo ooob'),
  picture('Penguin', '企鹅', '..oo .ooo .oao .ooo oooo ooob ooob .oob .ooo .oo.'),
  picture('Fox', '狐狸', 'o... oo.. obo. oooo oooo oaoo oooo .ooo ..oo ...b'),
  picture('Ladybird', '瓢虫', '..o. ..oo .obb oooo oaoo oooo ooao oooo .ooo ..oo'),
  picture('Aeroplane', '飞机', '...o ..oo ..oa ..oo .ooo oobo oooo o.oo ..oo .obo oooo'),
  picture('Birthday cake', '生日蛋糕', '..b. ..o. .ooo .ooo .aoa oooo oooo obob oooo oooo'),
  picture('Elephant', '大象', 'oo.. oooo oboo obao oooo oooo ..oo .o.o ...o ...o'),
  picture('Flower', '花朵', '..oo oooo oobo oooa oooa oobo oooo ..oo o..o oo.o .ooo'),
  picture('Lion', '狮子', '.o.o oooo obbo oooo ooao oooo ooob oooo .ooo .o.o'),
  picture('Train', '火车', '...o .ooo .oaa .ooo oooo ooob oboo oooo .ooo oo..'),
  picture('Vase', '花瓶', '.ooo ..oo ..bb .ooo oooo ooao oooa oooo .ooo ..bb .ooo'),
  picture('Alien', '外星人', 'o... .o.. .ooo oooo oaao oooo .oob .ooo oooo o.o.'),
  picture('Anchor', '船锚', '..oo ..oa ..oo oooo ...o ...o o..o oo.o ooob .ooo ..oo'),
  picture('Cow', '奶牛', 'b... oo.. oooo .ooo .oao .ooo oooo oobo oooo .ooo'),
  picture('Gateway', '牌楼', '...o o.oo oooo .obb oooo oaoo ooo. oao. ooo. ooo.'),
  picture('Panda', '熊猫', 'bo.. oooo oooo oaao oaoo ooob oooo .ooo ..oo'),
];
