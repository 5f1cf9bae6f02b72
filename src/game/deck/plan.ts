// Deals a deck's cards out to boards on which every face can be read.
import type { Card, Deck } from '../../content/decks/deck.ts';
import { letteringsOf, type Size, tileSizeFor } from '../../content/decks/lettering.ts';
import { seededRandom, shuffled } from '../../engine/random.ts';
import { type Grid, PHONE, scaleOn } from './fit.ts';

/** More are a search, and no longer a test of what the player knows. */
export const MOST_CARDS_ON_BOARD = 12;
/** However long its faces, a board holds a choice. */
const LEAST_CARDS_ON_BOARD = 2;
const MOST_HOLES = 2;
/** About the widest tile of which a phone shows three across. */
const WIDTH_BAND_PX = 100;
/** A full rectangle is worth tiles this much smaller. */
const COST_OF_HOLES = 0.85;
/** Tiles grow no further, so a squarer board is then the better. */
const LARGEST_SCALE = 2.6;

export interface DeckBoard extends Grid {
  readonly cards: readonly Card[];
}

/** A deck as one game plays it. Each card is on one board. */
export interface DeckPlan {
  readonly name: string;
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
function gridFor(tiles: number, tile: Size, screen: Size): { grid: Grid; fits: boolean } {
  const turnedScreen = { width: screen.height, height: screen.width };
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
export function planDeck({ name, cards }: Deck, seed: string, screen = PHONE): DeckPlan {
  // One long face widens all of its board's tiles, so long ones go together. They go first, which leaves
  // the short ones to even out the last boards.
  const waiting = shuffled(cards, seededRandom(seed))
    .map(({ front, back }) => {
      const faces = [letteringsOf(front), letteringsOf(back)];
      return { card: { front, back }, faces, band: Math.floor(tileSizeFor(faces).width / WIDTH_BAND_PX) };
    })
    .sort((one, other) => other.band - one.band);
  const gridOfNext = (count: number): ReturnType<typeof gridFor> =>
    gridFor(2 * count, tileSizeFor(waiting.slice(0, count).flatMap(({ faces }) => faces)), screen);
  const mostThatFit = (limit: number): number =>
    limit <= LEAST_CARDS_ON_BOARD || gridOfNext(limit).fits ? limit : mostThatFit(limit - 1);
  const boards: DeckBoard[] = [];
  while (waiting.length > 0) {
    const boardsToGo = Math.ceil(waiting.length / mostThatFit(Math.min(waiting.length, MOST_CARDS_ON_BOARD)));
    const count = mostThatFit(Math.ceil(waiting.length / boardsToGo));
    boards.push({ ...gridOfNext(count).grid, cards: waiting.splice(0, count).map(({ card }) => card) });
  }
  return { name, boards };
}
