import { count } from '../i18n/en.ts';
import { withWords } from '../i18n/index.ts';

export const t = withWords(
  { ownDecks: 'Your decks', builtInDecks: 'Ready to play', cardCount: (n: number) => count(n, 'card') },
  { ownDecks: '我的卡组', builtInDecks: '现成的卡组', cardCount: (n) => `${n} 张卡片` },
);
