// Turns a match's options into the record of a match that is about to begin.
import { DIFFICULTIES, type DifficultyId } from '../../content/campaign.ts';
import type { Deck } from '../../content/decks/deck.ts';
import { PHONE } from '../../content/decks/fit.ts';
import { type Rules, UNLIMITED, type WrittenBoard } from '../../content/level.ts';
import { chooseShape, layoutOf } from '../../content/shapes.ts';
import { SIZE_IDS, SIZES, type SizeId } from '../../content/sizes.ts';
import { dealLayout, dealLevel, writeBoard } from '../dealing.ts';
import { deckLevels } from '../deck/levels.ts';
import { planDeck } from '../deck/plan.ts';
import { withHeadStart } from '../head-start.ts';
import { timeFor } from '../modes/free.ts';
import { newLog, RECORD_VERSION } from '../record.ts';
import type { MatchOptions, MatchRecord, Player } from './actions.ts';
import { formatOf } from './formats.ts';
import { ITEM_KINDS } from './items.ts';

/** Each item takes one pair, and those must be less than half of the board. */
export function hasRoomForItems(size: SizeId): boolean {
  return SIZES[size].rows * SIZES[size].cols > 4 * ITEM_KINDS.length;
}

/** Changes the options that cannot go together, such as items on a shared board, to the nearest that can. */
export function fitted(options: MatchOptions): MatchOptions {
  const { sharedBoard, rankedBy } = formatOf(options);
  const items = options.items && !sharedBoard;
  return {
    ...options,
    items,
    size: items && !hasRoomForItems(options.size) ? (SIZE_IDS.find(hasRoomForItems) as SizeId) : options.size,
    gravity: sharedBoard ? 'none' : options.gravity,
    teams: rankedBy === 'nothing' ? 0 : options.teams,
  };
}

/** The campaign difficulty whose board has this size, if there is one. */
export function difficultyOf({ shape, size }: MatchOptions): DifficultyId | undefined {
  return shape === 'rectangle' && size in DIFFICULTIES ? (size as DifficultyId) : undefined;
}

export function rulesOf(options: MatchOptions, dealt: WrittenBoard): Rules {
  const always = { gravity: [options.gravity], undo: false, rescue: 'free' } as const;
  if (formatOf(options).clock !== 'board') return { ...always, timeMs: UNLIMITED, hints: 2, shuffles: 2 };
  const difficulty = difficultyOf(options);
  const { timeMs, hints, lives } = DIFFICULTIES[difficulty ?? 'easy'];
  return {
    ...always,
    timeMs: difficulty ? timeMs : Math.max(timeMs, timeFor(dealt)),
    hints,
    shuffles: lives,
  };
}

/** Only a match on one screen is dealt `upright`, since a room's players each hold theirs as they like. */
export function dealMatch(
  chosen: MatchOptions,
  seated: readonly Player[],
  seed: string,
  upright = false,
): MatchRecord {
  const shape = chooseShape(chosen.shape, seed);
  const options = fitted({
    ...chosen,
    shape,
    gravity: shape === 'rectangle' ? chosen.gravity : 'none',
    ...(chosen.teams > 0 && formatOf(chosen).rankedBy === 'pairs' && { teamTotals: true }),
  });
  const layout = layoutOf(shape, SIZES[options.size], upright, options.items ? ITEM_KINDS : []);
  const deal = dealLayout(layout, [options.gravity], seed);
  const players = seated.map(({ headStart, ...player }) =>
    headStart && !formatOf(options).sharedBoard
      ? { ...player, headStart, start: writeBoard(withHeadStart(deal, [options.gravity], headStart)) }
      : player,
  );
  return {
    version: RECORD_VERSION,
    mode: 'match',
    options,
    players,
    logs: [newLog(writeBoard(deal.board), upright)],
  };
}

/** Everyone gets the same cards, on boards that fit `screen`. */
export function dealDeckMatch(
  chosen: MatchOptions,
  cards: Deck,
  players: readonly Player[],
  seed: string,
  screen = PHONE,
): MatchRecord {
  const deck = planDeck(cards, seed, screen, chosen.deckLinks);
  const [first, ...laterBoards] = deckLevels(deck).map((level, index) =>
    dealLevel(level, `${seed} ${index}`),
  );
  const options = { ...chosen, shape: 'rectangle', gravity: 'none' } as const;
  return {
    version: RECORD_VERSION,
    mode: 'match',
    options,
    players,
    deck,
    laterBoards,
    logs: [newLog(first, true)],
  };
}
