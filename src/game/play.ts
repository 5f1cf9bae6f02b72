// One board being played. Nothing but `stepPlay` changes a board.
import type { Rules, WrittenBoard } from '../content/level.ts';
import { countTiles, moveAt } from '../engine/board.ts';
import { rescue } from '../engine/deal.ts';
import { gravityAfter, removePair, settle } from '../engine/gravity.ts';
import { isLinked } from '../engine/link.ts';
import { hasMove, type IndexPair, openPairs, twinPairs } from '../engine/moves.ts';
import type { Board, Gravity, Move } from '../engine/types.ts';
import { readBoard, writeBoard } from './dealing.ts';
import type { Step } from './step.ts';
import {
  type AddedPair,
  indexOfTile,
  nearestTwin,
  numberTiles,
  type Pair,
  rearranged,
  type TileId,
  type Tiles,
  withPairs,
} from './tiles.ts';

export const PAIR_REFUND_MS = 3000;
/** The server refuses pairs that come faster than this. */
export const FASTEST_PAIR_MS = 100;
/** A pair that comes within this time of the last goes on with the streak and the combo. */
export const STREAK_MS = 3000;
const MAX_COMBO = 5;

export type Loss = 'time' | 'dead-board' | 'gave-up';

export interface Play extends Tiles {
  readonly rules: Rules;
  readonly dealt: Board;
  /** The same grid as `tiles`, holding kinds in place of identities. This is the board that the engine reads. */
  readonly board: Board;
  /** The level's gravities, rotated so that the next pair's comes first. */
  readonly gravity: readonly Gravity[];
  readonly status: 'open' | 'dead' | 'cleared' | 'lost';
  readonly loss: Loss | null;
  readonly tilesLeft: number;
  readonly pairs: number;
  readonly points: number;
  /** The combo decides a pair's points. It has a cap, and a hint ends it. */
  readonly combo: number;
  readonly bestCombo: number;
  /** How many quick pairs in a row ended with the last one. It has no cap, and earns nothing. */
  readonly streak: number;
  readonly longestStreak: number;
  readonly lastPairAt: number | null;
  /** The pairs of picks that counted as mistakes: see `isMiss`. */
  readonly misses: readonly Pair[];
  /** The hint that is showing. */
  readonly hint: Pair | null;
  /** Whether a hint was given since the last pair. A shuffle hides the hint, but not this. */
  readonly helped: boolean;
  /** Milliseconds played. The page stops this clock for a pause, so the rules need not know about pauses. */
  readonly now: number;
  /** The value of `now` at which the time runs out. */
  readonly deadline: number;
  /** The hints and shuffles that are left. */
  readonly hints: number;
  readonly shuffles: number;
  /** The kinds of help that the player has asked for. */
  readonly asked: { readonly hint?: true; readonly shuffle?: true; readonly undo?: true };
  /** The positions that Undo and Redo would bring back. */
  readonly before: Play | null;
  readonly after: Play | null;
}

/** What a player can ask of any board. */
export type PlayMove =
  | { readonly type: 'take'; readonly tiles: Pair }
  | { readonly type: 'miss'; readonly tiles: Pair }
  | { readonly type: 'hint'; readonly tiles: Pair; readonly item?: boolean }
  | { readonly type: 'shuffle'; readonly item?: boolean }
  /** A player who asks for a shuffle with no life left is offered `give-up`. */
  | { readonly type: 'undo' | 'redo' | 'give-up' };

/**
 * `at` is whole milliseconds of play since the deal. With `item`, the player has spent an item on the hint or
 * shuffle, so the board's own are not used up.
 */
export type SoloAction = { readonly at: number } & (
  | Exclude<PlayMove, { type: 'shuffle' }>
  | ({ readonly type: 'shuffle'; readonly item?: boolean } & WrittenBoard)
);

export type PlayAction =
  | SoloAction
  | { readonly type: 'bomb'; readonly at: number; readonly tile: TileId }
  | { readonly type: 'obstacle'; readonly at: number; readonly added: readonly AddedPair[] };

interface PairFound {
  readonly tiles: Pair;
  readonly kind: number;
  /** The cells in which the two tiles stood on `board`. */
  readonly move: Move;
  readonly board: Board;
}

export type PlayEvent =
  | ({ readonly type: 'taken'; readonly streak: number; readonly points: number } & PairFound)
  | ({ readonly type: 'hinted' | 'blasted' } & PairFound)
  | { readonly type: 'shuffled'; readonly wasDead: boolean }
  | { readonly type: 'undone' | 'redone' };

type PlayStep = Step<Play, PlayEvent>;

/** Works out the fields of a play that depend only on where its tiles are. */
function placed(
  { tiles, kinds }: Tiles,
  rules: Rules,
): Pick<Play, keyof Tiles | 'board' | 'tilesLeft' | 'status' | 'hint'> {
  const board = { ...tiles, cells: tiles.cells.map((tile) => kinds[tile]) };
  const tilesLeft = countTiles(board);
  const status = tilesLeft === 0 ? 'cleared' : rules.needsNoLink || hasMove(board) ? 'open' : 'dead';
  return { tiles, kinds, board, tilesLeft, status, hint: null };
}

export function startPlay(dealt: Board, rules: Rules): Play {
  const { gravity, hints, shuffles, timeMs: deadline } = rules;
  const counts = { now: 0, pairs: 0, points: 0, combo: 0, bestCombo: 0, streak: 0, longestStreak: 0 };
  const nothingYet = { asked: {}, loss: null, lastPairAt: null, helped: false, before: null, after: null };
  return {
    rules,
    dealt,
    gravity,
    hints,
    shuffles,
    deadline,
    misses: [],
    ...counts,
    ...nothingYet,
    ...placed(numberTiles(dealt), rules),
  };
}

export function isOver({ status }: Play): boolean {
  return status === 'cleared' || status === 'lost';
}

export function longestStreakOf(plays: readonly Play[]): number {
  return Math.max(0, ...plays.map(({ longestStreak }) => longestStreak));
}

function lost(play: Play, loss: Loss): Play {
  return { ...play, status: 'lost', loss };
}

/** Lets time pass. */
export function advancePlay(play: Play, now: number): Play {
  if (isOver(play) || now <= play.now) return play;
  return now < play.deadline ? { ...play, now } : lost({ ...play, now: play.deadline }, 'time');
}

/**
 * A shuffle of the board as it stands, which is proven clearable. Without a seed, the board itself is the seed,
 * so the server can check that a player did not choose the shuffle of a dead board for themselves.
 */
export function shuffleOf({ board, gravity }: Play, seed = String(board.cells)): WrittenBoard {
  return writeBoard(rescue(board, gravity, seed).board);
}

function pairIn({ board, tiles }: Play, first: number, second: number): PairFound {
  const pair = [tiles.cells[first], tiles.cells[second]] as const;
  return { tiles: pair, kind: board.cells[first], move: moveAt(board, first, second), board };
}

/** The cells of two tiles, or `null` if the rules do not let them be taken together. */
function cellsToTake(play: Play, [one, other]: Pair): IndexPair | null {
  const [first, second] = [indexOfTile(play, one), indexOfTile(play, other)];
  const twins = first >= 0 && second >= 0 && one !== other && play.kinds[one] === play.kinds[other];
  return twins && (play.rules.needsNoLink || isLinked(play.board, first, second)) ? [first, second] : null;
}

export function canTake(play: Play, pair: Pair): boolean {
  return cellsToTake(play, pair) !== null;
}

/** The cells of every pair that the rules allow now. */
export function takeablePairs({ board, rules }: Play): IndexPair[] {
  return rules.needsNoLink ? twinPairs(board) : openPairs(board);
}

/** Whether picking these two tiles is a mistake. With a deck, a right answer is never one, even if it is blocked. */
export function isMiss(play: Play, pair: Pair): boolean {
  return play.rules.cards ? play.kinds[pair[0]] !== play.kinds[pair[1]] : !canTake(play, pair);
}

function without(play: Play, first: number, second: number): Tiles {
  return { tiles: removePair(play.tiles, first, second, play.gravity[0]), kinds: play.kinds };
}

function take(play: Play, pair: Pair, at: number): PlayStep {
  const cells = cellsToTake(play, pair);
  if (!cells) return { refused: 'no-link' };
  const { rules, helped, lastPairAt } = play;
  const inTime = lastPairAt !== null && at - lastPairAt <= STREAK_MS;
  const combo = inTime && !helped ? Math.min(play.combo + 1, MAX_COMBO) : 0;
  // A board may begin with the streak of the one before, which then goes on if its first pair is quick.
  const streak = at - (lastPairAt ?? 0) <= STREAK_MS ? play.streak + 1 : 1;
  const points = helped ? 5 : 10 + 2 * combo;
  const { tiles, kinds, board, tilesLeft, status } = placed(without(play, ...cells), rules);
  const stuck = status === 'dead' && rules.rescue === 'paid' && play.shuffles === 0;
  const earned = tilesLeft === 0 ? (rules.earns ?? 0) : 0;
  // Every field is written out because the server takes this step for every move, and spreading `play` is several
  // times as slow.
  const state: Play = {
    rules,
    dealt: play.dealt,
    gravity: play.gravity.length > 1 ? gravityAfter(play.gravity, 1) : play.gravity,
    hints: play.hints + earned,
    shuffles: play.shuffles + earned,
    deadline: Math.min(play.deadline + PAIR_REFUND_MS, at + rules.timeMs),
    now: at,
    pairs: play.pairs + 1,
    points: play.points + points,
    combo,
    bestCombo: Math.max(play.bestCombo, combo),
    streak,
    longestStreak: Math.max(play.longestStreak, streak),
    asked: play.asked,
    misses: play.misses,
    loss: stuck ? 'dead-board' : null,
    lastPairAt: at,
    helped: false,
    before: rules.undo ? play : null,
    after: null,
    tiles,
    kinds,
    board,
    tilesLeft,
    status: stuck ? 'lost' : status,
    hint: null,
  };
  return { state, events: [{ type: 'taken', streak, points, ...pairIn(play, ...cells) }] };
}

function miss(play: Play, pair: Pair): PlayStep {
  return isMiss(play, pair) && pair.every((tile) => indexOfTile(play, tile) >= 0)
    ? { state: { ...play, misses: [...play.misses, pair] }, events: [] }
    : { refused: 'not-allowed' };
}

function hint(play: Play, pair: Pair, paid = false): PlayStep {
  const hints = play.hints - (paid || play.hint ? 0 : 1);
  if (hints < 0) return { refused: 'no-hints' };
  const cells = cellsToTake(play, pair);
  if (!cells) return { refused: 'no-link' };
  return {
    state: { ...play, hints, hint: pair, helped: true, asked: { ...play.asked, hint: true } },
    events: [{ type: 'hinted', ...pairIn(play, ...cells) }],
  };
}

function shuffle(play: Play, board: Board, paid = false): PlayStep {
  const wasDead = play.status === 'dead';
  const shuffles = play.shuffles - (paid || (wasDead && play.rules.rescue === 'free') ? 0 : 1);
  if (shuffles < 0) return { refused: 'no-shuffles' };
  const tiles = rearranged(play, board);
  if (!tiles || !hasMove(board)) return { refused: 'bad-shuffle' };
  // The player did not ask for the shuffle of a dead board. So it costs no star, and Undo takes it back together
  // with the pair before it.
  const chosen = !wasDead && {
    asked: { ...play.asked, shuffle: true as const },
    before: play.rules.undo ? play : null,
    after: null,
  };
  return {
    state: { ...play, ...placed({ tiles, kinds: play.kinds }, play.rules), shuffles, ...chosen },
    events: [{ type: 'shuffled', wasDead }],
  };
}

function bomb(play: Play, tile: TileId): PlayStep {
  const first = indexOfTile(play, tile);
  const second = first < 0 ? undefined : nearestTwin(play, first);
  if (second === undefined) return { refused: 'no-link' };
  return {
    state: { ...play, ...placed(without(play, first, second), play.rules) },
    events: [{ type: 'blasted', ...pairIn(play, first, second) }],
  };
}

function obstruct(play: Play, added: readonly AddedPair[]): PlayStep {
  const more = withPairs(play, added);
  if (!more) return { refused: 'not-allowed' };
  return {
    state: { ...play, ...placed({ ...more, tiles: settle(more.tiles, play.gravity[0]) }, play.rules) },
    events: [],
  };
}

/** Undoes or redoes a move. The time, hints and shuffles that were spent are not given back. */
function restore(play: Play, type: 'undone' | 'redone'): PlayStep {
  const other = type === 'undone' ? play.before : play.after;
  if (!other) return { refused: 'not-allowed' };
  const { now, deadline, hints, shuffles, asked } = play;
  const spent = {
    now,
    deadline,
    hints,
    shuffles,
    asked: { ...asked, undo: true as const },
    hint: null,
    lastPairAt: null,
    streak: 0,
  };
  return {
    state: { ...other, ...spent, [type === 'undone' ? 'after' : 'before']: play },
    events: [{ type }],
  };
}

export function stepPlay(before: Play, action: PlayAction): PlayStep {
  if (isOver(before) || action.at >= before.deadline) return { refused: 'over' };
  if (action.at < before.now) return { refused: 'out-of-order' };
  if (action.type === 'take') return take(before, action.tiles, action.at);
  const play = advancePlay(before, action.at);
  switch (action.type) {
    case 'miss':
      return miss(play, action.tiles);
    case 'hint':
      return hint(play, action.tiles, action.item);
    case 'shuffle':
      return shuffle(play, readBoard(action), action.item);
    case 'undo':
      return restore(play, 'undone');
    case 'redo':
      return restore(play, 'redone');
    case 'bomb':
      return bomb(play, action.tile);
    case 'obstacle':
      return obstruct(play, action.added);
    case 'give-up':
      return play.shuffles === 0 ? { state: lost(play, 'gave-up'), events: [] } : { refused: 'not-allowed' };
  }
}

export function isPlayEvent<Event extends { readonly type: string }>(
  event: Event,
): event is Event & PlayEvent {
  return ['taken', 'hinted', 'blasted', 'shuffled', 'undone', 'redone'].includes(event.type);
}
