// A solo game of any mode: its boards so far, and the record that leads to them.
import { dealLevel, fitsLayout, isPlayable, readBoard } from './dealing.ts';
import { modeOf, type SoloMode, type SoloRecord } from './modes/index.ts';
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

/** Help is refused this far short of a log's limit, so that the board can still be finished. */
const ACTIONS_KEPT_FOR_PAIRS = 1000;

export interface Game<Record extends SoloRecord = SoloRecord> {
  readonly record: Record;
  readonly mode: SoloMode;
  /** One for each board reached. */
  readonly plays: readonly Play[];
}

export function playOf({ plays }: Pick<Game, 'plays'>): Play {
  return plays[plays.length - 1];
}

/** `cleared` is between two levels. */
export function phaseOf(game: Game): 'playing' | 'cleared' | 'won' | 'lost' {
  const { status } = playOf(game);
  if (status !== 'cleared') return status === 'lost' ? 'lost' : 'playing';
  return game.mode.nextLevel(game.plays) ? 'cleared' : 'won';
}

export function scoreOf({ mode, plays }: Omit<Game, 'record'>): number {
  return mode.score?.(plays) ?? 0;
}

type Boards = Omit<Game, 'record'>;

function withPlay({ mode, plays }: Boards, play: Play): Boards {
  return { mode, plays: replaced(plays, plays.length - 1, play) };
}

function reducerOf(mode: SoloMode): Reducer<Boards, SoloAction, PlayEvent> {
  return {
    begin(boards, log) {
      const plays = boards?.plays ?? [];
      const level = plays.every(({ status }) => status === 'cleared') && mode.nextLevel(plays);
      if (!level) return 'level-not-reached';
      const board = readBoard(log);
      const dealt = isPlayable(board) && ('board' in level.deal || fitsLayout(board, level.deal));
      return dealt ? { mode, plays: [...plays, startPlay(board, level)] } : 'bad-deal';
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

export function replayGame<Record extends SoloRecord>(
  record: Record,
  watch?: Watcher<Boards, PlayEvent>,
): Game<Record> | RecordFault {
  const boards = replay(record.logs, reducerOf(modeOf(record)), watch);
  return 'fault' in boards ? boards : { ...boards, record };
}

/** Deals the next level, if the last is cleared and there is one. */
export function dealNext<Record extends SoloRecord>(
  game: Game<Record>,
  seed: string,
  upright = false,
): Game<Record> {
  const { record, mode, plays } = game;
  const level = plays.every(({ status }) => status === 'cleared') && mode.nextLevel(plays);
  if (!level) return game;
  const log = newLog(dealLevel(level, seed, upright), upright);
  return {
    mode,
    record: { ...record, logs: [...record.logs, log] },
    plays: [...plays, startPlay(readBoard(log), level)],
  };
}

/** A mode whose board is given starts from a record that holds it, with `resumeGame`. */
export function startGame<Name extends Exclude<SoloRecord['mode'], 'board'>>(
  mode: Name,
  options: SoloRecord<Name>['options'],
  seed: string,
  upright = false,
): Game<SoloRecord<Name> & SoloRecord> {
  const record = { version: RECORD_VERSION, mode, options, logs: [] } as SoloRecord<Name> & SoloRecord;
  return dealNext({ record, mode: modeOf(record), plays: [] }, seed, upright);
}

export function resumeGame<Record extends SoloRecord>(record: Record): Game<Record> {
  return trusted(replayGame(record));
}

/** The same game, in which time can no longer run out. */
export function withoutClock<Record extends SoloRecord>(game: Game<Record>): Game<Record> {
  if (!('timeMs' in game.record.options)) return game;
  const { timeMs: _, ...options } = game.record.options;
  return resumeGame({ ...game.record, options });
}

function logged<Record extends SoloRecord>(
  game: Game<Record>,
  play: Play,
  added: readonly SoloAction[],
): Game<Record> {
  const { logs } = game.record;
  const last = logs[logs.length - 1];
  const log = { ...last, actions: [...last.actions, ...added], elapsed: play.now };
  return { ...withPlay(game, play), record: { ...game.record, logs: replaced(logs, logs.length - 1, log) } };
}

/** Lets time pass. */
export function advanceGame<Record extends SoloRecord>(game: Game<Record>, now: number): Game<Record> {
  return logged(game, advancePlay(playOf(game), now), []);
}

/** Takes a move and, if that leaves the board dead, the shuffle that rescues it. `seed` is for a shuffle that was asked for. */
export function stepGame<Record extends SoloRecord>(
  game: Game<Record>,
  move: PlayMove,
  at: number,
  seed?: string,
): Step<Game<Record>, PlayEvent> {
  const before = playOf(game);
  const crowded =
    game.record.logs[game.plays.length - 1].actions.length > MAX_ACTIONS - ACTIONS_KEPT_FOR_PAIRS;
  if (crowded && move.type !== 'take' && before.status !== 'dead') return { refused: 'not-allowed' };
  const action: SoloAction =
    move.type === 'shuffle' ? { type: 'shuffle', at, ...shuffleOf(before, seed) } : { ...move, at };
  const step = stepPlay(before, action);
  if ('refused' in step) return step;
  const state = logged(game, step.state, [action]);
  if (step.state.status !== 'dead' || before.rules.rescue === 'none') return { state, events: step.events };
  const rescue = stepGame(state, { type: 'shuffle' }, at);
  return 'refused' in rescue ? rescue : { state: rescue.state, events: [...step.events, ...rescue.events] };
}

/** Of two copies of a game, whether the first is further on. When each was saved decides nothing. */
export function isFurther(one: SoloRecord, other: SoloRecord): boolean {
  const [ours, theirs] = [one, other].map(({ logs }) => {
    const { actions, elapsed } = logs[logs.length - 1];
    return [logs.length, actions.filter(({ type }) => type === 'take').length, actions.length, elapsed];
  });
  const first = ours.findIndex((count, index) => count !== theirs[index]);
  return ours[first] > theirs[first];
}
