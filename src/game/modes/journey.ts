// One level of the journey. Its record holds the level's terms, so that redesigning a level changes no old game.
import * as v from 'valibot';
import { type JourneyLevel, LAST_LEVEL } from '../../content/journey/level.ts';
import { UNLIMITED } from '../../content/level.ts';
import { layoutBoard, terrainOf } from '../../engine/board.ts';
import type { Gravity } from '../../engine/types.ts';
import { dealLevel } from '../dealing.ts';
import type { Play, SoloAction } from '../play.ts';
import { newLog, RECORD_VERSION, type RecordOf } from '../record.ts';
import { gravityListSchema, wholeNumber } from '../schemas.ts';
import { type Mode, oneLevel } from './mode.ts';
import { type Star, timedSummary, usualStars } from './summary.ts';

/** A level gives this many hints, and as many shuffles. */
const HELP = 3;
const USUAL_RULES = { shuffles: HELP, undo: false, rescue: 'paid' } as const;
const PUZZLE_RULES = { shuffles: 0, undo: true, rescue: 'none' } as const;

export const levelNumberSchema = v.pipe(wholeNumber(LAST_LEVEL), v.minValue(1));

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

function starsOf({ parMs, puzzle }: JourneyOptions, play: Play): Star[] {
  if (!puzzle) return usualStars([play], parMs);
  return [
    { for: 'clearing', earned: true },
    { for: 'no-hint', earned: !play.asked.hint },
    { for: 'no-undo', earned: !play.asked.undo },
  ];
}

export const journey: Mode<JourneyOptions> = {
  optionsSchema: v.object({
    level: levelNumberSchema,
    gravity: gravityListSchema,
    parMs: wholeNumber(),
    timeMs: v.optional(wholeNumber()),
    puzzle: v.optional(v.literal(true)),
  }),
  nextLevel: oneLevel(({ gravity, timeMs = UNLIMITED, puzzle }) => ({
    gravity,
    timeMs,
    hints: HELP,
    ...(puzzle ? PUZZLE_RULES : USUAL_RULES),
  })),
  summary: (played) => timedSummary(played, { stars: starsOf(played.record.options, played.plays[0]) }),
  score: ([play]) => play.points,
};
