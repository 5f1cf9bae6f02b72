import { withWords } from '../i18n/index.ts';

const en = {
  stars: {
    clearing: 'Cleared',
    'no-help': 'No help',
    'no-hint': 'No hint',
    'no-undo': 'No undo',
    'no-miss': 'No misses',
  },
  starWithin: (time: string) => `Within ${time}`,
  totals: { points: 'Score', ms: 'Your time', 'tiles-left': 'Tiles left' },
  details: 'Details',
  longestStreak: (pairs: number) => `Longest streak: ${pairs}`,
  newBest: 'Your best yet!',
  yourBest: (total: string) => `Your best is ${total}`,
};

const zh: typeof en = {
  stars: {
    clearing: '全部消完',
    'no-help': '不用帮助',
    'no-hint': '不用提示',
    'no-undo': '不用撤销',
    'no-miss': '没连错',
  },
  starWithin: (time) => `${time} 以内`,
  totals: { points: '得分', ms: '你的用时', 'tiles-left': '还剩的牌' },
  details: '详情',
  longestStreak: (pairs) => `最长 ${pairs} 连击`,
  newBest: '这是你最好的一次！',
  yourBest: (total) => `你的最好成绩是 ${total}`,
};

export const t = withWords(en, zh);
