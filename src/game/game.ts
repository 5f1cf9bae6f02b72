// A solo game of any mode: its boards so far, and the record that leads to them.
import type { Rules } from '../content/level.ts';
import type { Board } from '../engine/types.ts';
import { dealLevel, fitsLayout, isPlayable, isSameBoard, readBoard } from './dealing.ts';
import { modeOf, type SoloRecord } from './modes/index.ts';
import type { Mode, ModeLevel } from './modes/mode.ts';
import type { Summary } from './modes/summary.ts';
import {
  advancePlay,
  type Play,
  type PlayEvent,
  type PlayMove,
  type SoloAction,
  shuffleOf,
  startPlay,
  stepPlay,
} from './play.ts';
import {
  type Log,
  MAX_ACTIONS,
  newLog,
  RECORD_VERSION,
  type RecordFault,
  type Reducer,
  replay,
  trusted,
  type Watcher,
} from './record.ts';
import { replaced, type Step } from './step.ts';

/**
 * Hints and shuffles are refused once a log has room for only this many more actions, so that the board can still be
 * finished.
 */
const ACTIONS_KEPT_FOR_PAIRS = 1000;

export interface Game<Logged extends SoloRecord = SoloRecord> {
  readonly record: Logged;
  readonly mode: Mode;
  /** One for each board reached. */
  readonly plays: readonly Play[];
}

export function playOf({ plays }: Pick<Game, 'plays'>): Play {
  return plays[plays.length - 1];
}

/** The level that is due once every board so far has been cleared. */
function levelAfter({ record, mode, plays }: Game): ModeLevel | null {
  return plays.every(({ status }) => status === 'cleared') ? mode.nextLevel(record.options, plays) : null;
}

/** The phase is `cleared` when one level is done and the next has not been dealt yet. */
export function phaseOf(game: Game): 'playing' | 'cleared' | 'won' | 'lost' {
  const { status } = playOf(game);
  if (status !== 'cleared') return status === 'lost' ? 'lost' : 'playing';
  return levelAfter(game) ? 'cleared' : 'won';
}

export function scoreOf({ mode, plays }: Omit<Game, 'record'>): number {
  return mode.score?.(plays) ?? 0;
}

export function summaryOf(game: Game): Summary {
  const phase = phaseOf(game);
  return game.mode.summary({ ...game, outcome: phase === 'won' || phase === 'lost' ? phase : undefined });
}

type Boards = Omit<Game, 'record'>;

/** Begins one more board. Where boards follow each other on one clock, the streak runs through them too. */
function withBoard({ mode, plays }: Boards, board: Board, rules: Rules): Boards {
  const streak = mode.nextLevelAfterMs === undefined ? 0 : (plays.at(-1)?.streak ?? 0);
  return { mode, plays: [...plays, { ...startPlay(board, rules), streak }] };
}

function withPlay({ mode, plays }: Boards, play: Play): Boards {
  return { mode, plays: replaced(plays, plays.length - 1, play) };
}

function reducerOf(record: SoloRecord): Reducer<Boards, SoloAction, PlayEvent> {
  const mode = modeOf(record);
  return {
    begin(boards, log) {
      const plays = boards?.plays ?? [];
      const level = levelAfter({ record, mode, plays });
      if (!level) return 'level-not-reached';
      const board = readBoard(log);
      const { deal = log } = level;
      const dealt = isPlayable(board) && ('board' in deal ? isSameBoard(deal, log) : fitsLayout(board, deal));
      return dealt ? withBoard({ mode, plays }, board, level) : 'bad-deal';
    },
    step(boards, action) {
      const step = stepPlay(playOf(boards), action);
      return 'refused' in step ? step : { state: withPlay(boards, step.state), events: step.events };
    },
    end(boards, { elapsed }) {
      const play = advancePlay(playOf(boards), elapsed);
      return play.status === 'dead' && play.rules.rescue === 'paid' ? 'no-rescue' : withPlay(boards, play);
    },
  };
}

export function replayGame<Logged extends SoloRecord>(
  record: Logged,
  watch?: Watcher<Boards, PlayEvent>,
): Game<Logged> | RecordFault {
  const boards = replay(record.logs, reducerOf(record), watch);
  return 'fault' in boards ? boards : { ...boards, record };
}

/** Deals the next level, if the last is cleared and there is one. */
export function dealNext<Logged extends SoloRecord>(
  game: Game<Logged>,
  seed: string,
  upright = false,
): Game<Logged> {
  const { record } = game;
  const level = levelAfter(game);
  if (!level?.deal) return game;
  // A board that is given was not dealt for this screen, so the page may turn it to fit.
  const log = newLog(
    dealLevel({ ...level, deal: level.deal }, seed, upright),
    upright && !('board' in level.deal),
  );
  return {
    ...withBoard(game, readBoard(log), level),
    record: { ...record, logs: [...record.logs, log] },
  };
}

/** Starts a mode that deals its own boards. One whose board is given starts from a record, with `resumeGame`. */
export function startGame<Name extends Exclude<SoloRecord['mode'], 'board'>>(
  mode: Name,
  options: SoloRecord<Name>['options'],
  seed: string,
  upright = false,
): Game<SoloRecord<Name> & SoloRecord> {
  const record = { version: RECORD_VERSION, mode, options, logs: [] } as SoloRecord<Name> & SoloRecord;
  return dealNext({ record, mode: modeOf(record), plays: [] }, seed, upright);
}

export function resumeGame<Logged extends SoloRecord>(record: Logged): Game<Logged> {
  return trusted(replayGame(record));
}

/** A new try at the first board of a game, dealt as it was. */
export function fromTheDeal<Logged extends SoloRecord>({
  record,
}: Pick<Game<Logged>, 'record'>): Game<Logged> {
  return resumeGame({ ...record, logs: [{ ...record.logs[0], actions: [], elapsed: 0 }] });
}

/** The same game, in which time can no longer run out. */
export function withoutClock<Logged extends SoloRecord>(game: Game<Logged>): Game<Logged> {
  if (!('timeMs' in game.record.options)) return game;
  const { timeMs: _, ...options } = game.record.options;
  return resumeGame({ ...game.record, options });
}

function withActions<Logged extends SoloRecord>(
  game: Game<Logged>,
  play: Play,
  added: readonly SoloAction[],
): Game<Logged> {
  const { logs } = game.record;
  const last = logs[logs.length - 1];
  const log = { ...last, actions: [...last.actions, ...added], elapsed: play.now };
  return { ...withPlay(game, play), record: { ...game.record, logs: replaced(logs, logs.length - 1, log) } };
}

/** Lets time pass. */
export function advanceGame<Logged extends SoloRecord>(game: Game<Logged>, now: number): Game<Logged> {
  return withActions(game, advancePlay(playOf(game), now), []);
}

/** Takes a move and, if that leaves the board dead, the shuffle that rescues it. `seed` is for a shuffle that was asked for. */
export function stepGame<Logged extends SoloRecord>(
  game: Game<Logged>,
  move: PlayMove,
  at: number,
  seed?: string,
): Step<Game<Logged>, PlayEvent> {
  const before = playOf(game);
  const crowded =
    game.record.logs[game.plays.length - 1].actions.length > MAX_ACTIONS - ACTIONS_KEPT_FOR_PAIRS;
  if (crowded && move.type !== 'take' && before.status !== 'dead') return { refused: 'not-allowed' };
  const action: SoloAction =
    move.type === 'shuffle' ? { type: 'shuffle', at, ...shuffleOf(before, seed) } : { ...move, at };
  const step = stepPlay(before, action);
  if ('refused' in step) return step;
  const state = withActions(game, step.state, [action]);
  if (step.state.status !== 'dead' || before.rules.rescue === 'none') return { state, events: step.events };
  const rescue = stepGame(state, { type: 'shuffle' }, at);
  return 'refused' in rescue ? rescue : { state: rescue.state, events: [...step.events, ...rescue.events] };
}

type Logs = { readonly logs: readonly Log<{ readonly type: string }>[] };

/** Whether the first of two copies of a game is further on. Clocks differ, so it does not ask which was saved later. */
export function isFurther(one: Logs, other: Logs): boolean {
  const [ours, theirs] = [one, other].map(({ logs }) => {
    const { actions, elapsed } = logs[logs.length - 1];
    return [logs.length, actions.filter(({ type }) => type === 'take').length, actions.length, elapsed];
  });
  const first = ours.findIndex((count, index) => count !== theirs[index]);
  return ours[first] > theirs[first];
}
