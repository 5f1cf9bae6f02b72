// One level of the journey. Its record holds the level's terms, so that redesigning a level changes no old game.
import type { JourneyLevel } from '../../content/journey/level.ts';
import { type Level, UNLIMITED, type WrittenBoard } from '../../content/level.ts';
import { layoutBoard, terrainOf } from '../../engine/board.ts';
import type { Gravity } from '../../engine/types.ts';
import { dealLevel } from '../dealing.ts';
import type { Play, SoloAction } from '../play.ts';
import { newLog, RECORD_VERSION, type RecordOf } from '../record.ts';
import { type Mode, oneLevel, usualStars } from './mode.ts';

/** Hints, and as many shuffles. */
const HELP = 3;
const PUZZLE_RULES = { shuffles: 0, undo: true, rescue: 'none' } as const;

export interface JourneyOptions {
  /** From 1. */
  readonly level: number;
  readonly gravity: readonly Gravity[];
  readonly parMs: number;
  /** A clock that can run out. */
  readonly timeMs?: number;
  readonly puzzle?: true;
}

export type JourneyRecord = RecordOf<'journey', JourneyOptions, SoloAction>;

/** A fresh try at a level. */
export function journeyRecord(
  level: number,
  { layout, kinds, board, gravity, parSeconds, limitSeconds, puzzle }: JourneyLevel,
  seed: string,
  upright = false,
): JourneyRecord {
  const deal = board ? { board, terrain: terrainOf(layoutBoard(layout)) } : { layout, kinds };
  const options = {
    level,
    gravity,
    parMs: parSeconds * 1000,
    ...(limitSeconds && { timeMs: limitSeconds * 1000 }),
    ...(puzzle && { puzzle }),
  };
  const log = newLog(dealLevel({ deal, gravity }, seed), upright);
  return { version: RECORD_VERSION, mode: 'journey', options, logs: [log] };
}

/** Which of its three stars a cleared level has earned. */
export function journeyStars({ parMs, puzzle }: JourneyOptions, play: Play): boolean[] {
  return puzzle ? [true, !play.asked.hint, !play.asked.undo] : usualStars(play, parMs);
}

export function journey(
  { gravity, timeMs = UNLIMITED, puzzle }: JourneyOptions,
  deal: WrittenBoard,
): Mode<'journey'> {
  const level: Level = { deal, gravity, timeMs, hints: HELP, shuffles: HELP, undo: false, rescue: 'paid' };
  return {
    name: 'journey',
    nextLevel: oneLevel({ ...level, ...(puzzle && PUZZLE_RULES) }),
    score: ([play]) => play.points,
  };
}
