import { FIRST_CHARACTERS } from './characters.ts';
import type { Card } from './deck.ts';
import { NATURE_WORDS, type PictureWord, THING_WORDS } from './picture-words.ts';

export interface BuiltInDeck {
  readonly name: { readonly en: string; readonly zh: string };
  readonly cards: readonly Card[];
  /** The front of the card that is shown as the deck's cover. */
  readonly cover: string;
}

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const NUMBER_PAIRS = NUMBERS.flatMap((a) => NUMBERS.map((b) => [a, b]));

function sums(least: number, most: number): Card[] {
  return NUMBER_PAIRS.filter(([a, b]) => a + b >= least && a + b <= most).map(([a, b]) => ({
    front: `${a}+${b}`,
    back: `${a + b}`,
  }));
}

/** The smaller number comes first, as in the times table that Chinese schools teach (九九表). */
const PRODUCTS = NUMBER_PAIRS.filter(([a, b]) => a <= b && b <= 9).map(([a, b]) => ({
  front: `${a}×${b}`,
  back: `${a * b}`,
}));

const inEnglish = ([picture, en]: PictureWord): Card => ({ front: en, back: picture });
const inChinese = ([picture, , zh]: PictureWord): Card => ({ front: zh, back: picture });

export const BUILT_IN_DECKS = {
  'sums-10': { name: { en: 'Sums within 10', zh: '10 以内加法' }, cards: sums(2, 10), cover: '3+4' },
  'sums-20': { name: { en: 'Sums within 20', zh: '20 以内加法' }, cards: sums(11, 20), cover: '8+5' },
  'times-tables': { name: { en: 'Times tables', zh: '九九乘法表' }, cards: PRODUCTS, cover: '7×8' },
  characters: {
    name: { en: '100 first characters', zh: '识字 100 个' },
    cards: FIRST_CHARACTERS,
    cover: '猫',
  },
  'nature-en': {
    name: { en: 'Animals and plants in English', zh: '看图学英语：动植物' },
    cards: NATURE_WORDS.map(inEnglish),
    cover: 'dog',
  },
  'things-en': {
    name: { en: 'Toys and things in English', zh: '看图学英语：物品' },
    cards: THING_WORDS.map(inEnglish),
    cover: 'car',
  },
  'nature-zh': {
    name: { en: 'Animals and plants in Chinese', zh: '看图识字：动植物' },
    cards: NATURE_WORDS.map(inChinese),
    cover: '熊猫',
  },
  'things-zh': {
    name: { en: 'Toys and things in Chinese', zh: '看图识字：物品' },
    cards: THING_WORDS.map(inChinese),
    cover: '火箭',
  },
} as const satisfies Record<string, BuiltInDeck>;
