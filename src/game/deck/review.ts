// Chooses the cards that a player should practise after a game.
import { type Card, MIN_CARDS } from '../../content/decks/deck.ts';
import type { Track } from '../tracks.ts';
import { cardsIn, missesPerCard } from './faces.ts';

/** A search is slow if it took this long, and twice as long as was usual in the game. */
const SLOW_MS = 5000;
const MOST_SLOW_CARDS = 5;

export interface ReviewedCard extends Card {
  readonly misses: number;
  readonly hinted: boolean;
  /** The longest search for a pair that held one of its tiles. */
  readonly ms: number;
}

function reviewBoard(track: Track): ReviewedCard[] {
  const cards = missesPerCard(track[track.length - 1].play).map((card) => ({
    ...card,
    hinted: false,
    ms: 0,
  }));
  let lastPairAt = 0;
  for (const { play, events } of track) {
    for (const event of events) {
      if (event.type === 'hinted') for (const card of cardsIn(play, event.tiles)) cards[card].hinted = true;
      if (event.type !== 'taken') continue;
      for (const card of cardsIn(play, event.tiles))
        cards[card].ms = Math.max(cards[card].ms, play.now - lastPairAt);
      lastPairAt = play.now;
    }
  }
  return cards;
}

/**
 * The cards that were missed, then those that were hinted, then the slowest of the rest. There are always enough
 * for a game.
 */
export function cardsToPractise(tracks: readonly Track[]): ReviewedCard[] {
  const cards = tracks.flatMap(reviewBoard).sort((one, other) => other.ms - one.ms);
  const usualMs = cards[cards.length >> 1].ms;
  const isUnknown = ({ misses, hinted }: ReviewedCard): boolean => misses > 0 || hinted;
  const unknown = cards.filter(isUnknown).sort((one, other) => other.misses - one.misses);
  const slowest = cards
    .filter((card) => !isUnknown(card))
    .filter(({ ms }, place) => unknown.length + place < MIN_CARDS || ms >= Math.max(SLOW_MS, 2 * usualMs));
  return [...unknown, ...slowest.slice(0, MOST_SLOW_CARDS)];
}
