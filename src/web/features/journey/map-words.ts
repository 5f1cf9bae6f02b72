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
};

const zh: typeof en = {
  chapterNumber: (n) => `第 ${n} 章`,
  ideas: ['第一步', '图形', '会滑动的牌', '石头', '木箱', '冰块', '轮流变方向', '大集合'],
  puzzle: '谜题',
  timed: '限时',
  locked: '未解锁',
};

export const t = withWords(en, zh);
