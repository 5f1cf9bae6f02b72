// Those that the first screen and the board need. The rest are fetched with the result.
import { withWords } from '../../i18n/index.ts';

const en = {
  newGame: 'New game',
  best: (score: string) => `Best ${score}`,
  restartQuestion: 'Start again from level 1?',
  restartWarning: 'This game and its score will be gone.',
};

const zh: typeof en = {
  newGame: '新游戏',
  best: (score) => `最高 ${score}`,
  restartQuestion: '从第 1 关重新开始？',
  restartWarning: '这一局的进度和得分将不再保留。',
};

export const t = withWords(en, zh);
