import { boardFromRows, boardToRows, countKinds } from '../../engine/board.ts';
import { dealShape, FACE_COUNT } from '../dealing.ts';
import { DIFFICULTIES } from '../difficulties.ts';
import { RECORD_VERSION, type RecordFault } from '../record.ts';
import { chooseShape, rectangle, shapeOf } from '../shapes.ts';
import type { Step } from '../step.ts';
import type { Entrant, MatchAction, MatchOptions, MatchRecord } from './actions.ts';
import { ITEM_KINDS, itemOfKind } from './items.ts';
import { type Racer, type RacerEvent, startRacer, stepRacer, timeOutAt } from './racer.ts';
import { compareRacers, isDecided, type Standing, standingsOf } from './standings.ts';

export interface Match {
  readonly racers: readonly Racer[];
  readonly sides: readonly number[];
  /** The time of the last action. */
  readonly now: number;
  /** How many actions there have been. */
  readonly length: number;
  /** By seat, once the match is over. */
  readonly standings: readonly Standing[] | null;
}

export interface MatchEvent {
  readonly seat: number;
  readonly event: RacerEvent;
}

/** The record of a match that is about to begin. */
export function dealMatch(chosen: MatchOptions, players: readonly Entrant[], seed: string): MatchRecord {
  const shape = chooseShape(chosen.shape, seed);
  const options = { ...chosen, shape, gravity: shape === 'rectangle' ? chosen.gravity : 'none' } as const;
  const { rows, cols } = DIFFICULTIES[options.size];
  const outline = shape === 'rectangle' ? rectangle(rows, cols) : shapeOf(shape);
  const board = boardToRows(dealShape(outline, options.gravity, seed, options.items ? ITEM_KINDS : []));
  return {
    version: RECORD_VERSION,
    mode: 'match',
    options,
    players,
    logs: [{ board, actions: [], elapsed: 0 }],
  };
}

export function withActions(record: MatchRecord, actions: readonly MatchAction[]): MatchRecord {
  return { ...record, logs: [{ board: record.logs[0].board, actions, elapsed: actions.at(-1)?.at ?? 0 }] };
}

export function startMatch({ options, players, logs }: MatchRecord): Match {
  const racer = startRacer(boardFromRows(logs[0].board), options.gravity);
  return {
    racers: players.map(() => racer),
    sides: players.map(({ side }) => side),
    now: 0,
    length: 0,
    standings: null,
  };
}

/** The opponents still in, the leader first. */
export function opponentsOf({ racers, sides }: Match, seat: number): number[] {
  return [...racers.keys()]
    .filter((other) => sides[other] !== sides[seat] && racers[other].status === 'in')
    .sort((one, other) => compareRacers(racers[one], racers[other]));
}

export function stepMatch(match: Match, action: MatchAction): Step<Match, MatchEvent> {
  const { seat, at, seq } = action;
  if (match.standings) return { refused: 'over' };
  if (!match.racers[seat]) return { refused: 'not-allowed' };
  const skipsTimeOut = match.racers.some((racer) => racer.status === 'in' && timeOutAt(racer) < at);
  if (at < match.now || skipsTimeOut) return { refused: 'out-of-order' };
  if (seq !== undefined && seq <= match.racers[seat].seq) return { refused: 'out-of-order' };
  const step = stepRacer(match.racers[seat], action);
  if ('refused' in step) return step;

  const racers = match.racers.with(seat, seq === undefined ? step.state : { ...step.state, seq });
  const events = step.events.map((event): MatchEvent => ({ seat, event }));
  if (action.type === 'attack') {
    const { item, target } = action;
    if (!racers[target] || match.sides[target] === match.sides[seat]) return { refused: 'not-allowed' };
    // An attack on someone who is out is spent, and does nothing.
    if (racers[target].status === 'in') {
      const incoming = [...racers[target].incoming, { id: match.length, item, from: seat, at, pairs: 0 }];
      racers[target] = { ...racers[target], incoming };
      events.push({ seat: target, event: { type: 'threatened', item, from: seat } });
    }
  }
  const { sides } = match;
  const standings = isDecided(racers, sides) ? standingsOf(racers, sides) : null;
  return { state: { racers, sides, now: at, length: match.length + 1, standings }, events };
}

export function replayMatch(record: MatchRecord): Match | RecordFault {
  let match = startMatch(record);
  const isDealt = ([kind, count]: [number, number]): boolean =>
    itemOfKind(kind) ? record.options.items && count === 2 : kind <= FACE_COUNT && count % 2 === 0;
  const { dealt, play } = match.racers[0];
  if (play.status !== 'open' || ![...countKinds(dealt)].every(isDealt)) return { fault: 'bad-deal', log: 0 };
  for (const [index, action] of record.logs[0].actions.entries()) {
    const step = stepMatch(match, action);
    if ('refused' in step) return { fault: step.refused, log: 0, action: index };
    match = step.state;
  }
  return match;
}

/** For a record that the server wrote, in which a fault is a bug. */
export function resumeMatch(record: MatchRecord): Match {
  const match = replayMatch(record);
  if ('fault' in match) throw new Error(`The match's record is broken: ${match.fault}.`);
  return match;
}
