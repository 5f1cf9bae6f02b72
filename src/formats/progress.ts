// A player's progress, as the browser keeps it and an export carries it.
import * as v from 'valibot';
import { CHAPTER_COUNT, chapterOf, LAST_LEVEL } from '../content/journey/level.ts';
import { listOf, wholeNumber } from '../game/schemas.ts';

/** The best on one level of the journey. */
export const levelBestSchema = v.object({
  version: v.literal(1),
  stars: v.pipe(wholeNumber(3), v.minValue(1)),
  ms: wholeNumber(),
});

export const SPRINTS_KEPT_A_DAY = 20;

const stretchSchema = v.pipe(
  v.string(),
  v.regex(/^[1-9]\d*$/),
  v.check((stretch) => Number(stretch) >= CHAPTER_COUNT && Number(stretch) <= chapterOf(LAST_LEVEL)),
);

/**
 * The stars on the endless road. Each key is a stretch's `chapterOf`, and its text has one digit for each of the 15
 * levels.
 */
export const roadStarsSchema = v.record(stretchSchema, v.pipe(v.string(), v.regex(/^[0-3]{15}$/)));
export const roadSchema = v.object({ version: v.literal(1), stretches: roadStarsSchema });

/** The boards that one browser cleared on one day. */
export const dayTallySchema = v.object({
  version: v.literal(1),
  boards: wholeNumber(),
  /** The pairs and the time count only boards that show the player's pace, which leaves out puzzles and decks. */
  pairs: wholeNumber(),
  ms: wholeNumber(),
  /** The best time in milliseconds, by the board's number of tiles. */
  fastest: v.record(v.pipe(v.string(), v.regex(/^\d{1,4}$/)), wholeNumber()),
  /** The time on that day's daily board, if it was cleared with no server. */
  dailyMs: v.optional(wholeNumber()),
  /** The times of that day's latest sprints, in the order in which they were run. */
  sprints: v.optional(listOf(wholeNumber(), SPRINTS_KEPT_A_DAY)),
});

export const deviceSchema = v.object({ version: v.literal(1), id: v.string() });

export type LevelBest = v.InferOutput<typeof levelBestSchema>;
export type RoadStars = v.InferOutput<typeof roadStarsSchema>;
export type DayTally = v.InferOutput<typeof dayTallySchema>;
