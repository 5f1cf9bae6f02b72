import { countKinds, countTiles, moveAt } from './board.ts';
import { checkGravity, removePair } from './gravity.ts';
import { type IndexPair, openPairs } from './moves.ts';
import { seededRandom, shuffled } from './random.ts';
import { type Board, EngineError, type Gravity, type Move } from './types.ts';

export interface SolveOptions {
  /** How many positions the search may visit. A count, not a time, so that answers repeat. */
  readonly maxNodes?: number;
}

export type SolveResult =
  { status: 'solved'; moves: Move[] } | { status: 'unsolvable' } | { status: 'unknown' };

const DEFAULT_MAX_NODES = 100_000;

/** Whole positions, not hashes: a collision would turn into a false proof. */
function keyOf(board: Board): string {
  return String.fromCharCode(...board.cells);
}

/**
 * Depth-first search in random order, restarted often: a bad early move can hide under a huge
 * subtree, and a fresh start leaves it sooner than backtracking does. Positions proved lost are
 * remembered across restarts, so that the restarts add up to an exhaustive search.
 */
class Search {
  private readonly lost = new Set<string>();
  private readonly random = seededRandom('solve');
  private readonly gravity: Gravity;
  private readonly tilesOfKind: number[] = [];
  private nodesLeft = 0;
  /** Filled from the last move to the first, as a winning search unwinds. */
  readonly movesBackwards: Move[] = [];

  constructor(gravity: Gravity, counts: Map<number, number>) {
    this.gravity = gravity;
    for (const [kind, count] of counts) this.tilesOfKind[kind] = count;
  }

  run(board: Board, tiles: number, nodes: number): SolveResult['status'] {
    this.nodesLeft = nodes;
    return this.visit(board, tiles);
  }

  private visit(board: Board, tiles: number): SolveResult['status'] {
    if (tiles === 0) return 'solved';
    const key = keyOf(board);
    if (this.lost.has(key)) return 'unsolvable';
    if (this.nodesLeft-- <= 0) return 'unknown';
    for (const [first, second] of this.candidates(board)) {
      const kind = board.cells[first];
      this.tilesOfKind[kind] -= 2;
      const status = this.visit(removePair(board, first, second, this.gravity), tiles - 2);
      this.tilesOfKind[kind] += 2;
      if (status === 'solved') this.movesBackwards.push(moveAt(board, first, second));
      if (status !== 'unsolvable') return status;
    }
    this.lost.add(key);
    return 'unsolvable';
  }

  private candidates(board: Board): IndexPair[] {
    const pairs = openPairs(board);
    if (this.gravity === 'none') {
      // Where nothing moves, taking the last two of a kind only opens cells, so it needs no alternative.
      const last = pairs.find(([first]) => this.tilesOfKind[board.cells[first]] === 2);
      if (last) return [last];
    }
    return shuffled(pairs, this.random);
  }
}

/** Finds moves that clear the board, or proves that there are none, or runs out of budget. */
export function solve(board: Board, gravity: Gravity, options: SolveOptions = {}): SolveResult {
  const { maxNodes = DEFAULT_MAX_NODES } = options;
  checkGravity(gravity);
  if (!Number.isInteger(maxNodes) || maxNodes < 0) {
    throw new EngineError('bad-budget', 'maxNodes is a whole number, 0 or more.');
  }
  const counts = countKinds(board);
  if ([...counts.values()].some((count) => count % 2)) return { status: 'unsolvable' };

  const tiles = countTiles(board);
  const search = new Search(gravity, counts);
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
