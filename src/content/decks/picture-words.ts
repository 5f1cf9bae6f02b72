import type { Card } from './deck.ts';

export type PictureWord = readonly [picture: string, en: string, zh: string];

// biome-ignore format: a table
export const NATURE_WORDS: readonly PictureWord[] = [
  ['🐼', 'panda', '熊猫'], ['🐸', 'frog', '青蛙'], ['🐈', 'cat', '猫'],
  ['🐬', 'dolphin', '海豚'], ['🐥', 'chick', '小鸡'], ['🐰', 'rabbit', '兔子'],
  ['🦁', 'lion', '狮子'], ['🦕', 'dinosaur', '恐龙'], ['🍎', 'apple', '苹果'],
  ['🐠', 'fish', '鱼'], ['🍇', 'grapes', '葡萄'], ['🍉', 'watermelon', '西瓜'],
  ['🐶', 'dog', '狗'], ['🍒', 'cherries', '樱桃'], ['🦋', 'butterfly', '蝴蝶'],
  ['🦊', 'fox', '狐狸'], ['🐢', 'turtle', '乌龟'], ['🥕', 'carrot', '胡萝卜'],
  ['🐝', 'bee', '蜜蜂'], ['🍄', 'mushroom', '蘑菇'], ['🍌', 'banana', '香蕉'],
  ['🥦', 'broccoli', '西兰花'], ['🐧', 'penguin', '企鹅'], ['🍍', 'pineapple', '菠萝'],
  ['🐓', 'rooster', '公鸡'], ['🥥', 'coconut', '椰子'], ['🥑', 'avocado', '牛油果'],
  ['🦇', 'bat', '蝙蝠'], ['🐾', 'paw prints', '脚印'], ['🦜', 'parrot', '鹦鹉'],
  ['🫐', 'blueberries', '蓝莓'], ['🍀', 'clover', '四叶草'], ['🌻', 'sunflower', '向日葵'],
  ['🦆', 'duck', '鸭子'], ['🍁', 'leaf', '枫叶'], ['🐛', 'caterpillar', '毛毛虫'],
  ['🐙', 'octopus', '章鱼'], ['🍆', 'aubergine', '茄子'], ['🐌', 'snail', '蜗牛'],
  ['🦒', 'giraffe', '长颈鹿'], ['🦄', 'unicorn', '独角兽'], ['🐷', 'pig', '猪'],
];

// biome-ignore format: a table
export const THING_WORDS: readonly PictureWord[] = [
  ['🚀', 'rocket', '火箭'], ['🧸', 'teddy bear', '玩具熊'], ['🎈', 'balloon', '气球'],
  ['⭐', 'star', '星星'], ['⚽', 'football', '足球'], ['🌈', 'rainbow', '彩虹'],
  ['🚗', 'car', '汽车'], ['🎩', 'hat', '帽子'], ['📚', 'books', '书'],
  ['🎹', 'piano', '钢琴'], ['🌏', 'Earth', '地球'], ['🎀', 'bow', '蝴蝶结'],
  ['🪁', 'kite', '风筝'], ['🎮', 'gamepad', '手柄'], ['🚦', 'traffic light', '红绿灯'],
  ['⛵', 'boat', '帆船'], ['🍭', 'lollipop', '棒棒糖'], ['⛺', 'tent', '帐篷'],
  ['☂️', 'umbrella', '雨伞'], ['🎶', 'notes', '音符'], ['🎁', 'present', '礼物'],
  ['🧲', 'magnet', '磁铁'], ['🌙', 'moon', '月亮'], ['🔨', 'hammer', '锤子'],
  ['📷', 'camera', '相机'], ['⚓', 'anchor', '船锚'], ['🌷', 'tulip', '郁金香'],
  ['🚁', 'helicopter', '直升机'], ['🍩', 'doughnut', '甜甜圈'], ['🌵', 'cactus', '仙人掌'],
  ['💎', 'gem', '宝石'], ['🌲', 'tree', '松树'], ['🔑', 'key', '钥匙'],
  ['🚂', 'train', '火车'], ['🤖', 'robot', '机器人'], ['✂️', 'scissors', '剪刀'],
  ['✏️', 'pencil', '铅笔'], ['🏠', 'house', '房子'], ['👖', 'trousers', '裤子'],
  ['🍕', 'pizza', '比萨'], ['✈️', 'aeroplane', '飞机'], ['🚲', 'bicycle', '自行车'],
];

/** Other words that school lists use for the same pictures. Plurals in -s need no entry. */
// biome-ignore format: a table
const OTHER_WORDS: Readonly<Record<string, string>> = {
  '🐼': '大熊猫', '🐈': 'kitten 猫咪', '🐰': 'bunny 兔', '🐶': 'puppy', '🍒': 'cherry', '🐢': 'tortoise 龟 海龟',
  '🐓': 'cock chicken 鸡', '🫐': 'blueberry', '🦆': '鸭', '🍁': 'leaves 叶 叶子 树叶', '🍆': 'eggplant',
  '🧸': 'toy bear 熊 玩具', '⭐': '星', '⚽': 'ball soccer 球', '🚗': '车 轿车', '🎩': '帽', '📚': '书本 书籍',
  '🌏': 'world globe 世界', '⛵': 'ship 船', '🍭': 'candy sweet 糖 糖果', '☂️': '伞', '🎶': 'music song 音乐 歌',
  '🎁': 'gift', '🌙': '月', '📷': '照相机', '🌷': 'flower 花', '🍩': 'donut', '💎': 'diamond 钻石',
  '🌲': '树 树木', '🏠': 'home 家 房屋', '👖': 'pants jeans 牛仔裤', '🍕': '比萨饼 披萨', '✈️': 'plane airplane',
  '🚲': 'bike 单车 脚踏车',
};

/** The form in which words are compared: `An apple`, `apples` and `apple` are one, and so are 小猫 and 猫. */
const plain = (word: string): string =>
  word
    .trim()
    .toLowerCase()
    .replace(/^(an?|the) |^小(?=.)|e?s$|e$/g, '');

/** Every picture that a card can be given, as its emoji. */
export const PICTURES = [...NATURE_WORDS, ...THING_WORDS].map(([picture]) => picture);

const WORDS_OF_PICTURES = [...NATURE_WORDS, ...THING_WORDS].map(([picture, ...names]) => ({
  picture,
  words: new Set([...names, ...(OTHER_WORDS[picture]?.split(' ') ?? [])].map(plain)),
}));

/** The pictures that a card's faces name, those that both faces name first. */
export function picturesFor({ front, back }: Card): string[] {
  const faces = [front, back].map((face) => face.split(/[,;，；、/()（）]/).map(plain));
  const namedBy = (count: number): string[] =>
    WORDS_OF_PICTURES.filter(
      ({ words }) => faces.filter((senses) => senses.some((sense) => words.has(sense))).length === count,
    ).map(({ picture }) => picture);
  return [...namedBy(2), ...namedBy(1)];
}
