// Deals a deck's cards out to boards on which every face can be read.
import type { Deck } from '../../content/decks/deck.ts';
import { type Grid, PHONE, type Screen, scaleOn } from '../../content/decks/fit.ts';
import { letteringsOf, type Size, tileSizesFor } from '../../content/decks/lettering.ts';
import { seededRandom, shuffled } from '../../engine/random.ts';
import { boardSharing } from './board-sharing.ts';
import {
  type DeckBoard,
  type DeckLinks,
  type DeckPlan,
  isGridFor,
  MOST_CARDS_ON_BOARD,
} from './plan-schema.ts';

/** A board gets two cards even if their faces are too long to fit well, because one card is no question. */
const LEAST_CARDS_ON_BOARD = 2;
/** Cards are grouped by their tiles' width, in steps of about a third of a phone's screen. */
const WIDTH_BAND_PX = 100;
/** A grid with empty cells is chosen only if a full rectangle's tiles would be less than this share of its own. */
const COST_OF_HOLES = 0.85;
/** The page draws tiles no larger than this, so among grids that reach it the squarest is chosen. */
const LARGEST_SCALE = 2.6;

function gridsFor(tiles: number): Grid[] {
  return Array.from({ length: tiles }, (_, index) => ({
    rows: Math.ceil(tiles / (index + 1)),
    cols: index + 1,
  })).filter((grid) => isGridFor(grid, tiles));
}

/**
 * Chooses the best grid for this many tiles. It `fits` if every face is readable, both now and if the screen is
 * turned.
 */
function gridFor(tiles: number, shapes: readonly Size[], screen: Screen): { grid: Grid; fits: boolean } {
  const turnedScreen = screen.isStage ? screen : { width: screen.height, height: screen.width };
  const judged = gridsFor(tiles).map((grid) => {
    const { rows, cols } = grid;
    const scale = scaleOn(screen, grid, shapes);
    const turned = [grid, { rows: cols, cols: rows }].map((each) => scaleOn(turnedScreen, each, shapes));
    const holes = rows * cols > tiles ? COST_OF_HOLES : 1;
    const merit = Math.min(scale, LARGEST_SCALE) * holes - Math.abs(rows - cols) / 100;
    return { grid, merit, fits: Math.min(scale, Math.max(...turned)) >= 1 };
  });
  return judged.sort((one, other) => Number(other.fits) - Number(one.fits) || other.merit - one.merit)[0];
}

function bandOf(shapes: readonly Size[]): number {
  return Math.floor(Math.min(...shapes.map(({ width }) => width)) / WIDTH_BAND_PX);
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
      return { card: { front, back }, faces, band: bandOf(tileSizesFor(faces)) };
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
      gridFor(2 * count, tileSizesFor(next.slice(0, count).flatMap(({ faces }) => faces)), screen);
    const mostThatFit = (limit: number): number =>
      limit <= LEAST_CARDS_ON_BOARD || gridOfNext(limit).fits ? limit : mostThatFit(limit - 1);
    const boardsToGo = Math.ceil(waiting.length / mostThatFit(next.length));
    const dealt = next.slice(0, mostThatFit(Math.ceil(waiting.length / boardsToGo)));
    boards.push({ ...gridOfNext(dealt.length).grid, cards: dealt.map(({ card }) => card) });
    waiting = waiting.filter((entry) => !dealt.includes(entry));
  }
  return { name, links, boards };
}
