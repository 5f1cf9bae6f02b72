import { withWords } from '../../i18n/index.ts';

const en = {
  chapterNumber: (n: number) => `Chapter ${n}`,
  ideas: [
    'First steps',
    'Shapes',
    'Falling tiles',
    'Stone',
    'Crates',
    'Ice',
    'Turning gravity',
    'All together',
  ],
  puzzle: 'puzzle',
  timed: 'against the clock',
  locked: 'locked',
  starsForTiles: (stars: number) => `${stars} more ★ to use these tiles in every game`,
  tilesOpen: 'These tiles are yours: see Settings',
  road: 'The endless road',
  roadOpens: (level: number) => `It opens after level ${level}`,
  roadGoesOn: 'The road goes on…',
  earlier: 'Earlier levels',
  further: 'Later levels',
};

const zh: typeof en = {
  chapterNumber: (n) => `第 ${n} 章`,
  ideas: ['第一步', '图形', '会滑动的牌', '石头', '木箱', '冰块', '轮流变方向', '大集合'],
  puzzle: '谜题',
  timed: '限时',
  locked: '未解锁',
  starsForTiles: (stars) => `再得 ${stars} ★，这套牌就能用在所有模式`,
  tilesOpen: '这套牌已解锁，可在设置里换上',
  road: '无尽之路',
  roadOpens: (level) => `通过第 ${level} 关后开启`,
  roadGoesOn: '路还在前方……',
  earlier: '前面的关卡',
  further: '后面的关卡',
};

export const t = withWords(en, zh);
