import { boardFromRows, boardToRows } from '../engine/board.ts';
import { deal } from '../engine/deal.ts';
import { GRAVITIES } from '../engine/types.ts';
import { DIFFICULTIES } from './difficulties.ts';
import { type Play, type PlayAction, shuffleAction, startPlay, stepPlay } from './play.ts';
import { type BoardRecord, boardRecord } from './record.ts';

const DAY_MS = 86_400_000;
/** Ten pairs a second, as in a match. */
const FASTEST_PAIR_MS = 100;

/** `day` is written 2026-12-25. The gravities take turns. */
export function dealDaily(day: string, seed: string): BoardRecord {
  const gravity = GRAVITIES[(Date.parse(day) / DAY_MS) % GRAVITIES.length];
  const { board } = deal({ ...DIFFICULTIES.normal, gravity, seed });
  return boardRecord(gravity, { board: boardToRows(board), actions: [], elapsed: 0 });
}

export function daysBefore(day: string, count: number): string {
  return new Date(Date.parse(day) - count * DAY_MS).toISOString().slice(0, 10);
}

/** The shuffle for a dead board follows from the board, so that nobody can hand in one of their own making. */
export function rescueAction(play: Play, at: number): PlayAction {
  return shuffleAction(play, at, String(play.board.cells));
}

/** Whether `actions` clear the day's board with pairs and rescues alone, and could have done so in `ms`. */
export function isDailyRun(
  { options, logs }: BoardRecord,
  actions: readonly PlayAction[],
  ms: number,
): boolean {
  let play = startPlay(boardFromRows(logs[0].board), options.gravity);
  for (const action of actions) {
    if (action.type !== (play.status === 'dead' ? 'shuffle' : 'take')) return false;
    const step = stepPlay(play, action.type === 'shuffle' ? rescueAction(play, action.at) : action);
    if ('refused' in step) return false;
    play = step.state;
  }
  return play.status === 'cleared' && ms >= play.pairs * FASTEST_PAIR_MS;
}
