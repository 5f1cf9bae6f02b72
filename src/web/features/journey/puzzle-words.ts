import { withWords } from '../../i18n/index.ts';

const en = {
  skip: 'Skip',
  rewind: 'Rewind',
  rewindInFull: 'Rewind to the mistake',
  rewound: (pairs: number) => `Back ${pairs} ${pairs === 1 ? 'pair' : 'pairs'}. From here it can be cleared.`,
  noMistake: 'No mistake so far. Keep going!',
};

const zh: typeof en = {
  skip: '跳过',
  rewind: '倒回',
  rewindInFull: '倒回到走错之前',
  rewound: (pairs) => `退回了 ${pairs} 对，从这里能消完。`,
  noMistake: '到现在都没走错，继续吧！',
};

export const t = withWords(en, zh);
