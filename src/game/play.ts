import { boardFromRows, boardToRows, cellAt, indexOf } from '../engine/board.ts';
import { reshuffle } from '../engine/deal.ts';
import { removePair } from '../engine/gravity.ts';
import { findLink } from '../engine/link.ts';
import { hasMove } from '../engine/moves.ts';
import type { Board, Cell, Gravity, Move } from '../engine/types.ts';
import type { Step } from './step.ts';

/** A tile's identity: the index of the cell where it was dealt, plus one. Its kind never changes. */
export type TileId = number;
export type Pair = readonly [TileId, TileId];

const COMBO_WINDOW_MS = 3000;
const MAX_COMBO = 5;

/** One board in play. It knows nothing of lives, scores or opponents. */
export interface Play {
  readonly gravity: Gravity;
  readonly board: Board;
  /** The same grid as `board`, holding identities in place of kinds. */
  readonly tiles: Board;
  readonly status: 'open' | 'dead' | 'cleared';
  readonly pairs: number;
  readonly combo: number;
  readonly bestCombo: number;
  readonly lastPairAt: number | null;
  /** The hint that is showing. */
  readonly hint: Pair | null;
  /** Whether a hint was given since the last pair. A shuffle hides the hint, but not this. */
  readonly helped: boolean;
}

/** `at` is whole milliseconds of play since the deal. */
export type PlayAction =
  | { readonly type: 'take'; readonly at: number; readonly tiles: Pair }
  | { readonly type: 'hint'; readonly at: number; readonly tiles: Pair }
  | { readonly type: 'shuffle'; readonly at: number; readonly board: number[][] };

export interface Taken {
  readonly type: 'taken';
  readonly kind: number;
  readonly link: Cell[];
  readonly combo: number;
  readonly helped: boolean;
}

export type PlayEvent =
  | Taken
  | { readonly type: 'hinted'; readonly kind: number; readonly move: Move }
  | { readonly type: 'blasted'; readonly kind: number; readonly move: Move }
  | { readonly type: 'shuffled'; readonly wasDead: boolean };

export function judge(board: Board): Play['status'] {
  if (hasMove(board)) return 'open';
  return board.cells.some(Boolean) ? 'dead' : 'cleared';
}

export function startPlay(board: Board, gravity: Gravity): Play {
  return {
    gravity,
    board,
    tiles: { ...board, cells: board.cells.map((kind, index) => (kind ? index + 1 : 0)) },
    status: judge(board),
    pairs: 0,
    combo: 0,
    bestCombo: 0,
    lastPairAt: null,
    hint: null,
    helped: false,
  };
}

export function cellOfTile({ tiles }: Play, tile: TileId): Cell | null {
  const index = tile > 0 ? tiles.cells.indexOf(tile) : -1;
  return index < 0 ? null : cellAt(tiles, index);
}

export function pairAt({ tiles }: Play, [a, b]: Move): Pair {
  return [tiles.cells[indexOf(tiles, a)], tiles.cells[indexOf(tiles, b)]];
}

/** A shuffle of the board as it stands, proven clearable. */
export function shuffleAction(play: Play, at: number, seed: string): PlayAction {
  return { type: 'shuffle', at, board: boardToRows(reshuffle(play.board, play.gravity, seed).board) };
}

function linkOf(play: Play, pair: Pair): { move: Move; link: Cell[]; kind: number } | null {
  const a = cellOfTile(play, pair[0]);
  const b = cellOfTile(play, pair[1]);
  const link = a && b && findLink(play.board, a, b);
  return link ? { move: [a, b], link, kind: play.board.cells[indexOf(play.board, a)] } : null;
}

function take(play: Play, pair: Pair, at: number): Step<Play, PlayEvent> {
  const found = linkOf(play, pair);
  if (!found) return { refused: 'no-link' };
  const [first, second] = found.move.map((cell) => indexOf(play.board, cell));
  const board = removePair(play.board, first, second, play.gravity);
  const inTime = play.lastPairAt !== null && at - play.lastPairAt <= COMBO_WINDOW_MS;
  const combo = inTime && !play.helped ? Math.min(play.combo + 1, MAX_COMBO) : 0;
  return {
    state: {
      gravity: play.gravity,
      board,
      tiles: removePair(play.tiles, first, second, play.gravity),
      status: judge(board),
      pairs: play.pairs + 1,
      combo,
      bestCombo: Math.max(play.bestCombo, combo),
      lastPairAt: at,
      hint: null,
      helped: false,
    },
    events: [{ type: 'taken', kind: found.kind, link: found.link, combo, helped: play.helped }],
  };
}

function hint(play: Play, pair: Pair): Step<Play, PlayEvent> {
  const found = linkOf(play, pair);
  if (!found) return { refused: 'no-link' };
  return {
    state: { ...play, hint: pair, helped: true },
    events: [{ type: 'hinted', kind: found.kind, move: found.move }],
  };
}

/** Hands each kind's identities to its new cells in reading order; `null` if `board` is no rearrangement. */
function followTiles(play: Play, board: Board): Board | null {
  if (board.rows !== play.board.rows || board.cols !== play.board.cols) return null;
  const waiting: TileId[][] = [];
  for (const [index, kind] of play.board.cells.entries()) {
    waiting[kind] ??= [];
    waiting[kind].push(play.tiles.cells[index]);
  }
  const cells = board.cells.map((kind) => (kind ? (waiting[kind]?.shift() ?? -1) : 0));
  const fits = cells.every((tile, index) => tile >= 0 && !tile === !play.tiles.cells[index]);
  return fits ? { ...board, cells } : null;
}

function shuffle(play: Play, board: Board): Step<Play, PlayEvent> {
  const tiles = followTiles(play, board);
  if (!tiles || !hasMove(board)) return { refused: 'bad-shuffle' };
  return {
    state: { ...play, board, tiles, status: 'open', hint: null },
    events: [{ type: 'shuffled', wasDead: play.status === 'dead' }],
  };
}

export function stepPlay(play: Play, action: PlayAction): Step<Play, PlayEvent> {
  if (play.status === 'cleared') return { refused: 'over' };
  switch (action.type) {
    case 'take':
      return take(play, action.tiles, action.at);
    case 'hint':
      return hint(play, action.tiles);
    case 'shuffle':
      return shuffle(play, boardFromRows(action.board));
  }
}

export function isPlayEvent(event: { readonly type: string }): event is PlayEvent {
  return ['taken', 'hinted', 'blasted', 'shuffled'].includes(event.type);
}
