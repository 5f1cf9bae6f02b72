import { countKinds, countTiles, moveAt } from './board.ts';
import { checkGravities, removePair } from './gravity.ts';
import { type IndexPair, openPairs } from './moves.ts';
import { seededRandom, shuffled } from './random.ts';
import { type Board, EngineError, type Gravities, type Gravity, type Move } from './types.ts';

export interface SolveOptions {
  /**
   * How many positions the search may visit. It is a count and not a time, so that the answer is the same on every
   * machine.
   */
  readonly maxNodes?: number;
}

export type SolveResult =
  { status: 'solved'; moves: Move[] } | { status: 'unsolvable' } | { status: 'unknown' };

const DEFAULT_MAX_NODES = 100_000;

/**
 * The key is the whole position and not a hash, because a collision would give a false proof of a lost board.
 * It need not say which gravity is next, since that follows from the number of tiles left.
 */
function keyOf({ cells, terrain }: Board): string {
  const tiles = String.fromCharCode(...cells);
  return terrain ? tiles + terrain.join('') : tiles;
}

/**
 * Depth-first search in random order, restarted often: a bad early move can hide under a huge
 * subtree, and a fresh start leaves it sooner than backtracking does. Positions proved lost are
 * remembered across restarts, so that the restarts add up to an exhaustive search.
 */
class Search {
  private readonly lost = new Set<string>();
  private readonly random = seededRandom('solve');
  private readonly gravities: readonly Gravity[];
  private readonly nothingMoves: boolean;
  private readonly tilesOfKind: number[] = [];
  private nodesLeft = 0;
  /** Filled from the last move to the first, as a winning search unwinds. */
  readonly movesBackwards: Move[] = [];

  constructor(gravities: readonly Gravity[], counts: Map<number, number>) {
    this.gravities = gravities;
    this.nothingMoves = gravities.every((gravity) => gravity === 'none');
    for (const [kind, count] of counts) this.tilesOfKind[kind] = count;
  }

  run(board: Board, tiles: number, nodes: number): SolveResult['status'] {
    this.nodesLeft = nodes;
    return this.visit(board, tiles, 0);
  }

  private visit(board: Board, tiles: number, taken: number): SolveResult['status'] {
    if (tiles === 0) return 'solved';
    const key = keyOf(board);
    if (this.lost.has(key)) return 'unsolvable';
    if (this.nodesLeft-- <= 0) return 'unknown';
    const gravity = this.gravities[taken % this.gravities.length];
    for (const [first, second] of this.candidates(board)) {
      const kind = board.cells[first];
      this.tilesOfKind[kind] -= 2;
      const status = this.visit(removePair(board, first, second, gravity), tiles - 2, taken + 1);
      this.tilesOfKind[kind] += 2;
      if (status === 'solved') this.movesBackwards.push(moveAt(board, first, second));
      if (status !== 'unsolvable') return status;
    }
    this.lost.add(key);
    return 'unsolvable';
  }

  private candidates(board: Board): IndexPair[] {
    const pairs = openPairs(board);
    if (this.nothingMoves) {
      // Without gravity, the last two tiles of a kind must be taken together, from the cells that they are in now.
      // Taking them at once can only open the board up, so no other move needs to be tried.
      const last = pairs.find(([first]) => this.tilesOfKind[board.cells[first]] === 2);
      if (last) return [last];
    }
    return shuffled(pairs, this.random);
  }
}

/** Finds moves that clear the board, or proves that there are none, or runs out of budget. */
export function solve(board: Board, gravity: Gravities, options: SolveOptions = {}): SolveResult {
  const { maxNodes = DEFAULT_MAX_NODES } = options;
  const gravities = checkGravities(gravity);
  if (!Number.isInteger(maxNodes) || maxNodes < 0) {
    throw new EngineError('bad-budget', 'maxNodes is a whole number, 0 or more.');
  }
  const counts = countKinds(board);
  if ([...counts.values()].some((count) => count % 2)) return { status: 'unsolvable' };

  const tiles = countTiles(board);
  const search = new Search(gravities, counts);
  let budget = maxNodes;
  do {
    // Short runs find solutions soonest; they lengthen slowly because long runs make proofs sooner.
    const nodes = Math.min(budget, tiles + Math.floor((maxNodes - budget) / 32));
    const status = search.run(board, tiles, nodes);
    if (status === 'solved') return { status, moves: search.movesBackwards.reverse() };
    if (status === 'unsolvable') return { status };
    budget -= nodes;
  } while (budget > 0);
  return { status: 'unknown' };
}
