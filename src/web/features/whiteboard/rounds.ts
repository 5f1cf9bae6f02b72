// How a lesson deals its next round, and what a finished round adds to it.
import { type Card, MAX_CARDS } from '../../../content/decks/deck.ts';
import type { Lesson } from '../../../formats/two.ts';
import { mostMissed } from '../../../game/deck/missed.ts';
import type { MatchRecord } from '../../../game/match/actions.ts';
import { playsOf, type Seat } from '../../../game/match/seat.ts';
import { dealCards, tallyAfter } from '../../../game/two.ts';
import { randomId } from '../../storage/random-id.ts';
import { settings } from '../../storage/settings.ts';

/**
 * A deck's boards are planned so that text is at least 14 px high in a given space. On a 1920×1080 whiteboard
 * a team's board has 2.2 times this width and height, so its text is at least 30 px high.
 */
const SMALL_STAGE = { width: 390, height: 295 };

/** Rounds that are shorter than the deck go through it in order, and start again at its top. */
function cardsOfRound({ deck: { cards }, cardsInRound, nextCard }: Lesson): Card[] {
  return [...cards.slice(nextCard), ...cards.slice(0, nextCard)].slice(0, cardsInRound ?? cards.length);
}

export function dealRound(lesson: Lesson): MatchRecord {
  const deck = { name: lesson.deck.name, cards: cardsOfRound(lesson) };
  const record = dealCards(deck, settings.value.deckLinks, SMALL_STAGE, randomId());
  return {
    ...record,
    players: record.players.map((player, seat) => ({ ...player, name: lesson.names[seat] })),
  };
}

export function afterRound(lesson: Lesson, seats: readonly Seat[]): Lesson {
  return {
    ...lesson,
    nextCard: (lesson.nextCard + cardsOfRound(lesson).length) % lesson.deck.cards.length,
    wins: tallyAfter(lesson.wins, seats),
    missed: mostMissed(seats.flatMap(playsOf), lesson.missed).slice(0, MAX_CARDS),
  };
}
