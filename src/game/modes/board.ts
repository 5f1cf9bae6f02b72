// Free play, the challenge and the daily board each play one given board. Their records all have the `mode`
// "board", as they have had since the first release, and their options tell them apart.
import * as v from 'valibot';
import { type Rules, UNLIMITED } from '../../content/level.ts';
import { gravityAfter } from '../../engine/gravity.ts';
import type { Gravities } from '../../engine/types.ts';
import { digest } from '../digest.ts';
import type { SoloAction } from '../play.ts';
import { type Log, RECORD_VERSION, type RecordOf } from '../record.ts';
import { gravityListSchema, gravitySchema } from '../schemas.ts';

export const BOARD_MODES = ['free', 'challenge', 'daily'] as const;
export type BoardModeName = (typeof BOARD_MODES)[number];

export interface BoardOptions {
  readonly gravity: Gravities;
  /** Free play's clock, if it has one. */
  readonly timeMs?: number;
  /** Free play's hints, if they are limited. */
  readonly hints?: number;
  /** A challenge's run to beat. */
  readonly ghost?: readonly SoloAction[];
  /** The daily board's day, written 2026-12-25. */
  readonly day?: string;
}

export type BoardRecord = RecordOf<'board', BoardOptions, SoloAction>;

export const gravityEntry = { gravity: v.union([gravitySchema, gravityListSchema]) };

export function boardModeOf({ day, ghost }: BoardOptions): BoardModeName {
  return day !== undefined ? 'daily' : ghost !== undefined ? 'challenge' : 'free';
}

export function boardRecord(options: BoardOptions, log: Log<SoloAction>): BoardRecord {
  return { version: RECORD_VERSION, mode: 'board', options, logs: [log] };
}

/** A cleared board's record, without the clock or the ghost that it was played against. */
export function plainRun({ options: { gravity }, logs }: BoardRecord): BoardRecord {
  return boardRecord({ gravity }, logs[0]);
}

/** The same short name for every game on one board with one gravity. */
export function dealKey({ options, logs: [{ board, terrain }] }: Omit<BoardRecord, 'mode'>): string {
  return digest(JSON.stringify([options.gravity, board, ...(terrain ?? [])]));
}

/** The rules for a board with no time limit, and with no help but the free shuffle of a dead board. */
export function unaidedRules({ gravity }: BoardOptions): Rules {
  const help = { hints: 0, shuffles: 0, undo: false, rescue: 'free' } as const;
  return { gravity: gravityAfter(gravity, 0), timeMs: UNLIMITED, ...help };
}
