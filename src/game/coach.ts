// What can be learnt from a board that has been played.
import { moveAt } from '../engine/board.ts';
import { solve } from '../engine/solve.ts';
import type { Move } from '../engine/types.ts';
import { type Play, takeablePairs } from './play.ts';
import type { Track } from './tracks.ts';

const STALLS = 3;
const MOST_TURNINGS = 5;

export interface Search {
  /** Counted from 1. */
  readonly pair: number;
  readonly ms: number;
  /** The board as it stood when the pair was found. */
  readonly play: Play;
}

export interface Turning {
  readonly pair: number;
  /** The last position that the solver proved could be cleared. */
  readonly play: Play;
  /** The pair that the player took there, after which the board could not be cleared. */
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

/** One for each pair that stayed taken. The time spent on pairs that were undone counts towards the next. */
function searchesOf(track: Track): Search[] {
  const frames: number[] = [];
  for (const [index, { play, events }] of track.entries()) {
    if (events[0]?.type === 'undone') frames.length = Math.min(frames.length, play.pairs);
    else if (index > 0 && play.pairs > track[index - 1].play.pairs) frames.push(index);
  }
  return frames.map((index, pair) => ({
    pair: pair + 1,
    ms: track[index].play.now - track[frames[pair - 1] ?? 0].play.now,
    play: track[index - 1].play,
  }));
}

/** Walks back from a lost board through boards proved lost, to the first that is proved clearable. */
function turningBefore(track: Track, { tiles }: Play): Turning | null {
  // A hint or an undo shows the same tiles again, so this looks for the first frame that had them.
  const index = track.findIndex((frame) => frame.play.tiles === tiles);
  const [event] = track[index].events;
  if (event?.type !== 'taken') return null;
  const { play } = track[index - 1];
  const result = solve(play.board, play.gravity);
  if (result.status === 'solved')
    return { pair: play.pairs + 1, play, taken: event.move, better: result.moves[0] };
  return result.status === 'unsolvable' ? turningBefore(track, play) : null;
}

export function review(track: Track): Review {
  const searches = searchesOf(track);
  const longest = [...searches].sort((one, other) => other.ms - one.ms).slice(0, STALLS);
  const deadEnds = track.filter(({ play }) => play.status === 'dead' || play.loss === 'dead-board');
  return {
    searches,
    stalls: longest.map((search) => ({
      ...search,
      open: takeablePairs(search.play).map((pair) => moveAt(search.play.board, ...pair)),
    })),
    turnings: deadEnds.slice(0, MOST_TURNINGS).map(({ play }) => turningBefore(track, play)),
  };
}
