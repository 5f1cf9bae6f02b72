// What is written down of any game, and the one loop that plays it again.
import type { WrittenBoard } from '../content/level.ts';
import type { Refusal, Step } from './step.ts';

export const RECORD_VERSION = 1;
/** The most actions that one log may hold. It is several times what six players need on the largest board. */
export const MAX_ACTIONS = 5000;

/**
 * One board as it was dealt, and what was done on it. It holds the board and not a seed, so that a change to the
 * dealer alters no old game.
 */
export interface Log<Action> extends WrittenBoard {
  /** It was dealt for an upright screen. */
  readonly upright?: boolean;
  readonly actions: readonly Action[];
  /** Milliseconds played on it, which may run on past the last action. */
  readonly elapsed: number;
}

/** When the last of these actions was made. On a cleared board, that is the time that the board took. */
export function lastActionAt(actions: readonly { readonly at: number }[] = []): number {
  return actions.at(-1)?.at ?? 0;
}

export interface RecordOf<Mode, Options, Action> {
  readonly version: typeof RECORD_VERSION;
  readonly mode: Mode;
  readonly options: Options;
  /** One for each board reached. */
  readonly logs: readonly Log<Action>[];
}

export type Fault = Refusal | 'bad-deal' | 'level-not-reached' | 'no-rescue';

/** Where a record first breaks the rules. */
export interface RecordFault {
  readonly fault: Fault;
  readonly log: number;
  readonly action?: number;
}

/** How a solo game or a match takes its record. */
export interface Reducer<State, Action, Event> {
  begin(state: State | null, log: Log<Action>): State | Fault;
  step(state: State, action: Action): Step<State, Event>;
  end?(state: State, log: Log<Action>): State | Fault;
}

/** Sees the state after each deal and each action. */
export type Watcher<State, Event> = (state: State, events: readonly Event[]) => void;

export function newLog(board: WrittenBoard, upright = false): Log<never> {
  return { ...board, ...(upright && { upright }), actions: [], elapsed: 0 };
}

/**
 * Plays a record through the rules. Scores and results are always worked out this way, so a record cannot lie about
 * them.
 */
export function replay<State extends object, Action, Event>(
  logs: readonly Log<Action>[],
  { begin, step, end }: Reducer<State, Action, Event>,
  watch?: Watcher<State, Event>,
): State | RecordFault {
  let state: State | null = null;
  for (const [index, log] of logs.entries()) {
    let next: State | Fault = begin(state, log);
    if (typeof next === 'string') return { fault: next, log: index };
    watch?.(next, []);
    for (const [number, action] of log.actions.entries()) {
      const stepped: Step<State, Event> = step(next, action);
      if ('refused' in stepped) return { fault: stepped.refused, log: index, action: number };
      next = stepped.state;
      watch?.(next, stepped.events);
    }
    next = end?.(next, log) ?? next;
    if (typeof next === 'string') return { fault: next, log: index };
    state = next;
  }
  return state ?? { fault: 'bad-deal', log: 0 };
}

/** Unwraps the replay of a record that this program wrote. A fault in such a record is a bug, so it throws an error. */
export function trusted<State extends object>(replayed: State | RecordFault): State {
  if ('fault' in replayed) throw new Error(`The record is broken: ${replayed.fault}.`);
  return replayed;
}
