// Each item's picture, words and sound. Importing this gives the item tiles their faces.
import clock from 'icon:fluent-emoji-flat/alarm-clock';
import bomb from 'icon:fluent-emoji-flat/bomb';
import obstacle from 'icon:fluent-emoji-flat/brick';
import compass from 'icon:fluent-emoji-flat/compass';
import shuffle from 'icon:fluent-emoji-flat/counterclockwise-arrows-button';
import freeze from 'icon:fluent-emoji-flat/ice';
import mirror from 'icon:fluent-emoji-flat/mirror';
import shield from 'icon:fluent-emoji-flat/shield';
import fog from 'icon:fluent-emoji-flat/sunglasses';
import { ITEM_KINDS, ITEMS, type Item } from '../../game/match/items.ts';
import type { Phrase } from '../audio/sounds.ts';
import { hum, knock, mallet, string } from '../audio/synth.ts';
import { faceUrl, specialFaces, svgUrl } from '../board/faces.ts';
import { type Language, language } from '../i18n/index.ts';
import './item-art.css';

/** `whenStruck` is what an attack's target is told. It is joined to the sentence before, so in English it starts with a space. */
type Words = readonly [name: string, effect: string, whenStruck?: string];

interface ItemArt extends Record<Language, Words> {
  readonly svg: string;
  readonly sound: Phrase;
}

/** The warning that an attack is on its way. */
export const ALARM: Phrase = [string, [81, 76, 81, 76], 0.09, 0.15, 0.45];

const ART: Record<Item, ItemArt> = {
  compass: {
    svg: compass,
    en: ['Compass', 'shows a pair'],
    zh: ['指南针', '指出一对能消的牌'],
    sound: [mallet, [84, 91, 84, 96], 0.07, 0.4, 0.22],
  },
  shuffle: {
    svg: shuffle,
    en: ['Shuffle', 'rearranges your tiles'],
    zh: ['重列', '重新排列你的牌'],
    sound: [mallet, [84, 79, 76, 72, 76, 79], 0.05, 0.2, 0.25],
  },
  bomb: {
    svg: bomb,
    en: ['Bomb', 'removes the selected tile and its twin'],
    zh: ['炸弹', '炸掉选中的牌和一张相同的牌'],
    sound: [knock, [79, 72, 67, 62], 0.03, 0.9, 0.8],
  },
  clock: {
    svg: clock,
    en: ['Clock', 'gives you 15 seconds more'],
    zh: ['闹钟', '多给你 15 秒'],
    sound: [mallet, [93, 91, 93, 91, 93, 91], 0.055, 0.12, 0.22],
  },
  shield: {
    svg: shield,
    en: ['Shield', 'stops the next attack'],
    zh: ['护盾', '挡住下一次攻击'],
    sound: [hum, [60, 67, 72], 0.02, 0.9, 0.2],
  },
  obstacle: {
    svg: obstacle,
    en: ['Obstacle', 'adds two pairs to an opponent', ' You have more tiles.'],
    zh: ['障碍', '给对手加两对牌', '你的牌变多了。'],
    sound: [mallet, [69, 67, 65, 64], 0.09, 0.18, 0.42],
  },
  mirror: {
    svg: mirror,
    en: ['Mirror', 'flips an opponent’s board for 8 seconds', ' Your board is flipped.'],
    zh: ['镜子', '让对手的牌左右翻转 8 秒', '你的牌左右翻转了。'],
    sound: [string, [72, 79, 88, 79, 72], 0.06, 0.35, 0.22],
  },
  fog: {
    svg: fog,
    en: ['Fog', 'hides an opponent’s tiles for 5 seconds', ' Point at tiles to see them.'],
    zh: ['蒙眼', '遮住对手的牌 5 秒', '指到哪里，才能看到哪里。'],
    sound: [hum, [69, 64, 62, 57], 0.14, 0.8, 0.22],
  },
  freeze: {
    svg: freeze,
    en: ['Freeze', 'stops an opponent for 2 seconds', ' Wait a moment.'],
    zh: ['禁手', '让对手 2 秒不能消牌', '请等一下。'],
    sound: [mallet, [100, 98, 96, 93, 91], 0.04, 0.7, 0.16],
  },
};

for (const [index, item] of ITEMS.entries()) {
  const { svg, en, zh } = ART[item];
  specialFaces.set(ITEM_KINDS[index], { svg, url: svgUrl(svg), name: { en: en[0], zh: zh[0] } });
}

export function artOf(item: Item): {
  url: string;
  name: string;
  effect: string;
  whenStruck: string;
  sound: Phrase;
} {
  const {
    sound,
    [language.value]: [name, effect, whenStruck = ''],
  } = ART[item];
  return { url: faceUrl(ITEM_KINDS[ITEMS.indexOf(item)]), name, effect, whenStruck, sound };
}
