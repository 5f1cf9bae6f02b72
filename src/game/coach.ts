// What can be learnt from a board that has been played.
import { listMoves } from '../engine/moves.ts';
import { solve } from '../engine/solve.ts';
import type { Move } from '../engine/types.ts';
import { cellOfTile, type Play } from './play.ts';
import type { Track } from './tracks.ts';

const STALLS = 3;

export interface Search {
  /** Counted from 1. */
  readonly pair: number;
  readonly ms: number;
  /** The board as it stood when the pair was found. */
  readonly play: Play;
}

export interface Turning {
  readonly pair: number;
  /** Proved clearable. */
  readonly play: Play;
  /** Proved to lose it. */
  readonly taken: Move;
  /** The first move of a line that clears it. */
  readonly better: Move;
}

export interface Review {
  readonly searches: readonly Search[];
  readonly stalls: readonly (Search & { readonly open: readonly Move[] })[];
  /** One for each dead board: `null` where the solver could not prove which move lost it. */
  readonly turnings: readonly (Turning | null)[];
}

function searchesOf(track: Track): Search[] {
  let lastAt = 0;
  return track.flatMap(({ at, play, action }, index) => {
    if (action?.type !== 'take') return [];
    const ms = at - lastAt;
    lastAt = at;
    return [{ pair: play.pairs, ms, play: track[index - 1].play }];
  });
}

/** Walks back from a dead board through boards proved lost, to the first that is proved clearable. */
function turningBefore(track: Track, dead: number): Turning | null {
  for (let index = dead; index > 0; index--) {
    const { action } = track[index];
    if (action?.type === 'hint') continue;
    if (action?.type !== 'take') return null;
    const { play } = track[index - 1];
    const result = solve(play.board, play.gravity);
    if (result.status === 'unknown') return null;
    if (result.status === 'solved') {
      const taken = action.tiles.map((tile) => cellOfTile(play, tile)) as Move;
      return { pair: play.pairs + 1, play, taken, better: result.moves[0] };
    }
  }
  return null;
}

export function review(track: Track): Review {
  const searches = searchesOf(track);
  const longest = searches.toSorted((one, other) => other.ms - one.ms).slice(0, STALLS);
  return {
    searches,
    stalls: longest.map((search) => ({ ...search, open: listMoves(search.play.board) })),
    turnings: [...track.keys()]
      .filter((index) => track[index].play.status === 'dead')
      .map((dead) => turningBefore(track, dead)),
  };
}
