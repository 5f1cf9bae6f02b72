// One player's stars as a link carries them to another device.
import * as v from 'valibot';
import { LEVEL_COUNT } from '../content/journey/level.ts';
import { listOf, wholeNumber } from '../game/schemas.ts';
import { memberSchema } from './family.ts';
import { type FileProblem, readVersioned } from './files.ts';
import { packJson, unpackJson } from './link-code.ts';
import { roadStarsSchema } from './progress.ts';

/** The chapters take about 700 characters, and each thousand levels of the road about 600 more. */
const MAX_LENGTH = 100_000;

const starsSchema = v.object({
  version: v.literal(1),
  player: memberSchema,
  /** One digit for each level from the first: 0 where it has not been cleared. */
  stars: v.pipe(v.string(), v.regex(/^[0-3]*$/), v.maxLength(LEVEL_COUNT)),
  /** The best time on each of those levels. */
  ms: listOf(wholeNumber(), LEVEL_COUNT),
  road: roadStarsSchema,
});

export type SentStars = v.InferOutput<typeof starsSchema>;

export function writeStars(stars: SentStars): Promise<string> {
  return packJson(stars);
}

export async function readStars(text: string): Promise<SentStars | FileProblem> {
  const json = await unpackJson(text, MAX_LENGTH);
  const whole = v.pipe(
    starsSchema,
    v.check(({ stars, ms }) => stars.length === ms.length),
  );
  return typeof json === 'string' ? readVersioned(json, 1, whole) : json;
}
