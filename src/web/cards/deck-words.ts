import { count } from '../i18n/en.ts';
import { withWords } from '../i18n/index.ts';

const en = {
  ownDecks: 'Your decks',
  builtInDecks: 'Ready to play',
  cardCount: (n: number) => count(n, 'card'),
};
const zh: typeof en = { ownDecks: '我的卡组', builtInDecks: '现成的卡组', cardCount: (n) => `${n} 张卡片` };

/** For a feature that adds words of its own. */
export const deckWords = { en, zh };

export const t = withWords(en, zh);
