import { withWords } from '../../i18n/index.ts';

const en = {
  games: {
    daily: { name: 'Daily board', note: 'One a day, the same for everyone' },
    sprint: { name: 'Sprint', note: 'Three boards, as fast as you can' },
    'free-play': { name: 'Free play', note: 'Choose your own board' },
    rivals: { name: 'Rivals', note: 'Beat the animals, one by one' },
  },
};

const zh: typeof en = {
  games: {
    daily: { name: '每日一局', note: '每天一盘，人人相同' },
    sprint: { name: '冲刺', note: '连消三盘，越快越好' },
    'free-play': { name: '自由模式', note: '形状、大小自己选' },
    rivals: { name: '挑战对手', note: '一个一个赢过小动物' },
  },
};

export const t = withWords(en, zh);
