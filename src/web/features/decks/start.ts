import type { Deck } from '../../../content/decks/deck.ts';
import { planDeck } from '../../../game/deck/plan.ts';
import { type Game, startGame } from '../../../game/game.ts';
import type { SoloRecord } from '../../../game/modes/index.ts';
import { portrait } from '../../board/view.ts';
import { nameOfDeck } from '../../cards/deck-name.ts';
import { openNewGame } from '../../play/open-game.ts';
import { randomId } from '../../storage/random-id.ts';
import { settings } from '../../storage/settings.ts';

export const SCENE = 1;

/** Unlike the window's size, the root element's does not change when the player pinches to zoom. */
function screenSize(): { width: number; height: number } {
  const { clientWidth, clientHeight } = document.documentElement;
  return { width: clientWidth, height: clientHeight };
}

export function newDeckGame(deck: Deck): Game<SoloRecord<'deck'>> {
  const plan = planDeck(
    { ...deck, name: nameOfDeck(deck) },
    randomId(),
    screenSize(),
    settings.value.deckLinks,
  );
  return startGame('deck', plan, randomId(), portrait.value);
}

export function playDeck(deck: Deck): void {
  openNewGame(newDeckGame(deck), '/decks');
}
