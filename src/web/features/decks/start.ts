import type { Deck } from '../../../content/decks/deck.ts';
import { planDeck } from '../../../game/deck/plan.ts';
import { startGame } from '../../../game/game.ts';
import { portrait } from '../../board/view.ts';
import { nameOfDeck } from '../../cards/deck-name.ts';
import { openNewGame } from '../../play/open-game.ts';
import { randomId } from '../../storage/random-id.ts';
import { settings } from '../../storage/settings.ts';

export const SCENE = 1;

/** The page, however far it is pinched. */
function screenSize(): { width: number; height: number } {
  const { clientWidth, clientHeight } = document.documentElement;
  return { width: clientWidth, height: clientHeight };
}

export function playDeck(deck: Deck): void {
  const plan = planDeck(
    { ...deck, name: nameOfDeck(deck) },
    randomId(),
    screenSize(),
    settings.value.deckLinks,
  );
  openNewGame(startGame('deck', plan, randomId(), portrait.value), '/decks');
}
