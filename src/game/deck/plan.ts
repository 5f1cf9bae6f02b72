// Deals a deck's cards out to boards on which every face can be read.
import type { Card, Deck } from '../../content/decks/deck.ts';
import { letteringsOf, type Size, tileSizeFor } from '../../content/decks/lettering.ts';
import { seededRandom, shuffled } from '../../engine/random.ts';
import { type Grid, PHONE, type Screen, scaleOn } from './fit.ts';
import { boardSharing } from './kinds.ts';

/** With more cards than this, the time goes on searching the board and not on knowing the answers. */
export const MOST_CARDS_ON_BOARD = 12;
/** A board gets two cards even if their faces are too long to fit well, because one card is no question. */
const LEAST_CARDS_ON_BOARD = 2;
const MOST_HOLES = 2;
/** Cards are grouped by their tiles' width, in steps of about a third of a phone's screen. */
const WIDTH_BAND_PX = 100;
/** A grid with empty cells is chosen only if a full rectangle's tiles would be less than this share of its own. */
const COST_OF_HOLES = 0.85;
/** The page draws tiles no larger than this, so among grids that reach it the squarest is chosen. */
const LARGEST_SCALE = 2.6;

export interface DeckBoard extends Grid {
  readonly cards: readonly Card[];
}

/** With `any`, a right answer always goes. With `classic`, it needs a link as in any other game. */
export const DECK_LINKS = ['any', 'classic'] as const;
export type DeckLinks = (typeof DECK_LINKS)[number];

/** A deck as one game plays it. Each card is on one board. */
export interface DeckPlan {
  readonly name: string;
  /** Records from before this choice existed have none. They were played with classic links. */
  readonly links?: DeckLinks;
  readonly boards: readonly DeckBoard[];
}

export function isGridFor({ rows, cols }: Grid, tiles: number): boolean {
  const holes = rows * cols - tiles;
  return holes === 0 || (holes > 0 && holes <= MOST_HOLES && Math.min(rows, cols) > 2);
}

function gridsFor(tiles: number): Grid[] {
  return Array.from({ length: tiles }, (_, index) => ({
    rows: Math.ceil(tiles / (index + 1)),
    cols: index + 1,
  })).filter((grid) => isGridFor(grid, tiles));
}

/** The best grid for so many tiles. It `fits` if they stay readable, also once the screen is turned. */
function gridFor(tiles: number, tile: Size, screen: Screen): { grid: Grid; fits: boolean } {
  const turnedScreen = screen.isStage ? screen : { width: screen.height, height: screen.width };
  const judged = gridsFor(tiles).map((grid) => {
    const { rows, cols } = grid;
    const scale = scaleOn(screen, grid, tile);
    const turned = [grid, { rows: cols, cols: rows }].map((each) => scaleOn(turnedScreen, each, tile));
    const holes = rows * cols > tiles ? COST_OF_HOLES : 1;
    const merit = Math.min(scale, LARGEST_SCALE) * holes - Math.abs(rows - cols) / 100;
    return { grid, merit, fits: Math.min(scale, Math.max(...turned)) >= 1 };
  });
  return judged.sort((one, other) => Number(other.fits) - Number(one.fits) || other.merit - one.merit)[0];
}

/** Shuffles the cards and shares them evenly among as few boards as `screen`, in CSS pixels, allows. */
export function planDeck(
  { name, cards }: Deck,
  seed: string,
  screen = PHONE,
  links: DeckLinks = 'any',
): DeckPlan {
  // One long face widens every tile of its board, so the long cards are dealt together. They are dealt
  // first, which leaves the short ones to even out the last boards.
  let waiting = shuffled(cards, seededRandom(seed))
    .map(({ front, back }) => {
      const faces = [letteringsOf(front), letteringsOf(back)];
      return { card: { front, back }, faces, band: Math.floor(tileSizeFor(faces).width / WIDTH_BAND_PX) };
    })
    .sort((one, other) => other.band - one.band);
  const mayJoin = boardSharing(waiting.map(({ card }) => card));
  const boards: DeckBoard[] = [];
  while (waiting.length > 0) {
    const next: typeof waiting = [];
    for (const entry of waiting) {
      if (next.length === MOST_CARDS_ON_BOARD) break;
      if (
        mayJoin(
          entry.card,
          next.map(({ card }) => card),
        )
      )
        next.push(entry);
    }
    const gridOfNext = (count: number): ReturnType<typeof gridFor> =>
      gridFor(2 * count, tileSizeFor(next.slice(0, count).flatMap(({ faces }) => faces)), screen);
    const mostThatFit = (limit: number): number =>
      limit <= LEAST_CARDS_ON_BOARD || gridOfNext(limit).fits ? limit : mostThatFit(limit - 1);
    const boardsToGo = Math.ceil(waiting.length / mostThatFit(next.length));
    const dealt = next.slice(0, mostThatFit(Math.ceil(waiting.length / boardsToGo)));
    boards.push({ ...gridOfNext(dealt.length).grid, cards: dealt.map(({ card }) => card) });
    waiting = waiting.filter((entry) => !dealt.includes(entry));
  }
  return { name, links, boards };
}
