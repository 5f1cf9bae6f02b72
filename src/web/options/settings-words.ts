import type { ChapterId } from '../../content/journey/level.ts';
import { withWords } from '../i18n/index.ts';

const en = {
  vibration: 'Vibration',
  large: 'Large and relaxed',
  largeNote: 'Larger words and tiles, with Calm on.',
  calm: 'Calm',
  calmNote:
    'No clock is shown, and a tile stirs when you are stuck. Classic games, the daily board and races keep their clocks.',
  theme: 'Theme',
  automatic: 'Changes with each chapter',
  lockedTiles: (name: string, chapter: number, stars: number) =>
    `${name}: earn ${stars} more ${stars === 1 ? 'star' : 'stars'} in chapter ${chapter} to open these tiles`,
  lockedTheme: (name: string, chapter: number) =>
    `${name}: finish chapter ${chapter} of the journey to open it`,
  themes: {
    meadow: 'Sunny Meadow',
    garden: 'Blossom Garden',
    waterfall: 'Waterfall Valley',
    mountain: 'Stone Mountain',
    harbour: 'Busy Harbour',
    snow: 'Snowy Forest',
    windmill: 'Windmill Fields',
    stars: 'Starry Sky',
  } satisfies Record<ChapterId, string>,
};

const zh: typeof en = {
  vibration: '振动',
  large: '大字悠闲',
  largeNote: '字更大，牌更大，并打开悠闲模式。',
  calm: '悠闲模式',
  calmNote: '不显示计时，卡住时会有一张牌动一动。经典闯关、每日一局和对战照常计时。',
  theme: '主题',
  automatic: '随章节变化',
  lockedTiles: (name, chapter, stars) => `${name}：在第 ${chapter} 章再得 ${stars} 颗星即可解锁`,
  lockedTheme: (name, chapter) => `${name}：完成旅程第 ${chapter} 章后解锁`,
  themes: {
    meadow: '阳光草地',
    garden: '桃花园',
    waterfall: '瀑布谷',
    mountain: '石头山',
    harbour: '热闹港湾',
    snow: '冰雪森林',
    windmill: '风车田野',
    stars: '璀璨星空',
  },
};

export const t = withWords(en, zh);

/** A chapter goes by the same name. */
export function themeName(id: ChapterId): string {
  return t().themes[id];
}
