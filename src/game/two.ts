// Two players on one screen: how their match is dealt, and what would make the next one closer.
import type { Deck } from '../content/decks/deck.ts';
import type { Size } from '../content/decks/lettering.ts';
import { HEAD_STARTS, type HeadStart } from './head-start.ts';
import { DEFAULT_OPTIONS, type MatchOptions, type MatchRecord, type Player } from './match/actions.ts';
import { dealDeckMatch, dealMatch } from './match/deal.ts';
import type { Seat } from './match/seat.ts';
import { headStartsToOffer, standingsOf } from './match/standings.ts';

/** The board sizes that half of a phone's screen can show. */
export const TWO_SIZES = ['tiny', 'little', 'small', 'easy'] as const;
export type TwoSize = (typeof TWO_SIZES)[number];

export const TWO_OPTIONS: MatchOptions = { ...DEFAULT_OPTIONS, format: 'untimed-race' };

export type Both<T> = readonly [T, T];

/** The player at a seat. The two seats get the first two avatars, the panda and the fox. */
export function playerAt(seat: number, name = ''): Player {
  return { name, avatar: seat, bot: null, side: seat };
}

export function dealTiles(
  { size, items, headStarts }: { size: TwoSize; items: boolean; headStarts: Both<HeadStart> },
  seed: string,
): MatchRecord {
  const players = headStarts.map((headStart, seat) => ({ ...playerAt(seat), headStart }));
  return dealMatch({ ...TWO_OPTIONS, size, items }, players, seed);
}

/** `stage` is the room that each player's board has. */
export function dealCards(
  deck: Deck,
  deckLinks: MatchOptions['deckLinks'],
  stage: Size,
  seed: string,
): MatchRecord {
  return dealDeckMatch({ ...TWO_OPTIONS, deckLinks }, deck, [playerAt(0), playerAt(1)], seed, {
    ...stage,
    isStage: true,
  });
}

/** The tally of wins after one more match. */
export function tallyAfter([first, second]: Both<number>, seats: readonly Seat[]): Both<number> {
  const [one, other] = standingsOf(seats).map(({ outcome }) => Number(outcome === 'won'));
  return [first + one, second + other];
}

export interface Offer {
  readonly seat: number;
  readonly headStart: HeadStart;
}

/** After a one-sided race, a winner who had a head start is offered less. Otherwise the loser is offered more. */
export function offerAfter({ players, deck }: MatchRecord, seats: readonly Seat[]): Offer | null {
  const had = players.map(({ headStart = 0 }) => headStart);
  const winner = standingsOf(seats).findIndex(({ outcome }) => outcome === 'won');
  const loser = 1 - winner;
  const more = headStartsToOffer(
    seats,
    had.map((share, seat) => (seat === winner ? 0 : share)),
  )[loser];
  if (deck || !more) return null;
  const less = HEAD_STARTS[HEAD_STARTS.indexOf(had[winner]) - 1];
  return less === undefined ? { seat: loser, headStart: more } : { seat: winner, headStart: less };
}
