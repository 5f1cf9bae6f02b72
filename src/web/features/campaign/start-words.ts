// The campaign's words for the first screen and the board. Its other words are fetched with the result.
import { withWords } from '../../i18n/index.ts';

const en = {
  newGame: 'New game',
  best: (score: string) => `Best ${score}`,
};

const zh: typeof en = {
  newGame: '新游戏',
  best: (score) => `最高 ${score}`,
};

export const t = withWords(en, zh);
