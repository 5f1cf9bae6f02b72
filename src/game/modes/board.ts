// The three ways to play one given board. Their records share a `mode`, and differ in their options.
import { type Level, UNLIMITED, type WrittenBoard } from '../../content/level.ts';
import { gravityAfter } from '../../engine/gravity.ts';
import type { Gravities } from '../../engine/types.ts';
import type { SoloAction } from '../play.ts';
import { type Log, RECORD_VERSION, type RecordOf } from '../record.ts';
import { type Mode, oneLevel } from './mode.ts';

export interface BoardOptions {
  readonly gravity: Gravities;
  /** Free play with a clock. */
  readonly timeMs?: number;
  /** Free play with only so many, as each has in two on one screen. */
  readonly hints?: number;
  /** A challenge: the run to beat. */
  readonly ghost?: readonly SoloAction[];
  /** The daily board, written 2026-12-25. */
  readonly day?: string;
}

export type BoardRecord = RecordOf<'board', BoardOptions, SoloAction>;

export function boardRecord(options: BoardOptions, log: Log<SoloAction>): BoardRecord {
  return { version: RECORD_VERSION, mode: 'board', options, logs: [log] };
}

/** A cleared board's record, without the clock or the ghost that it was played against. */
export function plainRun({ options: { gravity }, logs }: BoardRecord): BoardRecord {
  return boardRecord({ gravity }, logs[0]);
}

/** The start of a challenge against a run. */
export function againstGhost({ options: { gravity }, logs: [log] }: BoardRecord): BoardRecord {
  return boardRecord({ gravity, ghost: log.actions }, { ...log, actions: [], elapsed: 0 });
}

/** Free play's clock: about what the easy campaign gives for each pair, and a little to start with. */
export function timeFor({ board }: WrittenBoard): number {
  return 30_000 + (3500 * board.flat().filter(Boolean).length) / 2;
}

export function oneBoard(options: BoardOptions, deal: WrittenBoard): Mode<'free' | 'challenge' | 'daily'> {
  const { timeMs = UNLIMITED, hints = UNLIMITED, ghost, day } = options;
  const gravity = gravityAfter(options.gravity, 0);
  const unaided: Level = { deal, gravity, timeMs, hints: 0, shuffles: 0, undo: false, rescue: 'free' };
  if (day) return { name: 'daily', nextLevel: oneLevel(unaided), unpausable: true, neverCalm: true };
  if (ghost) return { name: 'challenge', nextLevel: oneLevel(unaided) };
  return {
    name: 'free',
    nextLevel: oneLevel({ ...unaided, hints, shuffles: UNLIMITED, undo: true }),
  };
}
