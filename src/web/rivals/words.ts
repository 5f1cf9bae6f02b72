import { type Bot, RIVALS, type RivalId, rivalOf } from '../../game/match/rivals.ts';
import { withWords } from '../i18n/index.ts';

type Cast = Record<RivalId, readonly [name: string, habit: string]>;

const castEn: Cast = {
  snail: ['Mosey', 'No hurry! If I get ahead, I’ll wait for you.'],
  turtle: ['Pebble', 'Slow and steady, from the outside in.'],
  sloth: ['Dozy', 'Five pairs, then a nap. Don’t pass me while I sleep!'],
  chick: ['Pip', 'Peck, peck, peck, from the top down.'],
  crab: ['Pinch', 'I only go sideways, from left to right.'],
  penguin: ['Waddle', 'I dive to the bottom, and work my way up.'],
  chipmunk: ['Acorn', 'I save up my tricks, then throw them all at once.'],
  octopus: ['Noodle', 'A long look, then eight tiles with eight arms.'],
  raccoon: ['Rascal', 'Purple tiles first! I throw whatever I find.'],
  hedgehog: ['Bristle', 'Attack me and I speed up to parry.'],
  eagle: ['Swoop', 'I spot the farthest pairs, and finish in a dive.'],
  dragon: ['Blaze', 'Stop for one second, and I strike.'],
};

const castZh: Cast = {
  snail: ['蜗牛慢慢', '别着急！我要是领先了，就等等你。'],
  turtle: ['乌龟稳稳', '不快也不慢，从外圈往里消。'],
  sloth: ['树懒困困', '消五对，睡一觉。可别趁我睡着超过我！'],
  chick: ['小鸡豆豆', '啄呀啄，从上往下啄。'],
  crab: ['螃蟹横横', '我只会横着走，从左消到右。'],
  penguin: ['企鹅溜溜', '一头扎到底，从下往上消。'],
  chipmunk: ['松鼠果果', '道具先攒着，攒够了一起扔。'],
  octopus: ['章鱼八宝', '先看准，再八只手一起抓八张。'],
  raccoon: ['浣熊淘淘', '先抢紫色的牌，捡到什么扔什么！'],
  hedgehog: ['刺猬扎扎', '你一出招，我就加速把它挡住。'],
  eagle: ['老鹰追风', '专挑最远的一对，越到最后越快。'],
  dragon: ['神龙闪电', '你只要停一秒，我就出招。'],
};

const en = { cast: castEn, pace: (seconds: string) => `${seconds} s a pair` };
const zh: typeof en = { cast: castZh, pace: (seconds) => `${seconds} 秒一对` };
const t = withWords(en, zh);

/** In a match, a bot's stored name is a number. It tells apart two seats that hold the same rival. */
export function rivalName(bot: Bot, number = ''): string {
  const [name] = t().cast[rivalOf(bot)];
  return Number(number) > 1 ? `${name} ${Number(number)}` : name;
}

/** How a rival plays, in its own words. */
export function describeHabit(bot: Bot): string {
  return t().cast[rivalOf(bot)][1];
}

export function describePace(bot: Bot): string {
  return t().pace((RIVALS[rivalOf(bot)].paceMs / 1000).toFixed(1));
}
