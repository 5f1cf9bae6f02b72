// Which tile shows which face of which card.
import type { Card } from '../../content/decks/deck.ts';
import { seededRandom, shuffled } from '../../engine/random.ts';
import type { Board } from '../../engine/types.ts';
import type { Play } from '../play.ts';
import type { Pair, TileId } from '../tiles.ts';

export interface DeckFaces {
  /** `card` is an index into the rules' `cards`. */
  readonly tiles: ReadonlyMap<TileId, { readonly card: number; readonly text: string }>;
  /** Every face on the board. */
  readonly texts: readonly string[];
}

const known = new WeakMap<Board, DeckFaces>();

/** The faces follow from the deal alone, so every page and replay agrees on them. A board of plain tiles has none. */
export function facesOf({ dealt, rules: { cards } }: Pick<Play, 'dealt' | 'rules'>): DeckFaces | undefined {
  if (!cards || known.has(dealt)) return cards && known.get(dealt);
  const waiting = shuffled(
    cards.flatMap(({ front, back, kind }, card) => [front, back].map((text) => ({ card, kind, text }))),
    seededRandom(String(dealt.cells)),
  );
  const texts = waiting.map(({ text }) => text);
  const tiles = new Map<TileId, (typeof waiting)[number]>();
  dealt.cells.forEach((kind, index) => {
    const next = waiting.findIndex((face) => face.kind === kind);
    if (next >= 0) tiles.set(index + 1, waiting.splice(next, 1)[0]);
  });
  known.set(dealt, { tiles, texts });
  return known.get(dealt);
}

/** The cards that two tiles belong to, as places in the rules' `cards`. */
export function cardsIn(play: Play, pair: Pair): number[] {
  return [...new Set(pair.flatMap((tile) => facesOf(play)?.tiles.get(tile)?.card ?? []))];
}

/** Each card of the board, with how often it was missed. A wrong pair counts against both of its cards. */
export function missesPerCard(play: Play): (Card & { readonly misses: number })[] {
  const missed = play.misses.flatMap((pair) => cardsIn(play, pair));
  return (play.rules.cards ?? []).map(({ front, back }, card) => ({
    front,
    back,
    misses: missed.filter((each) => each === card).length,
  }));
}
