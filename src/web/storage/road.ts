// The stars of the endless road. It has no best times, so that thousands of levels take little room.
import { computed } from '@preact/signals';
import { chapterOf, LEVELS_PER_CHAPTER, placeOf } from '../../content/journey/level.ts';
import { type RoadStars, roadSchema } from '../../formats/progress.ts';
import { readGroup, readStored, writeStored } from './store.ts';

/** A key holds this many stretches, which keeps it among the small values that the store never refuses. */
const STRETCHES_PER_KEY = 36;

export const roadStars = computed<RoadStars>(() =>
  Object.assign({}, ...readGroup('road', roadSchema).map(({ stretches }) => stretches)),
);

export function starsOnRoadLevel(level: number): number {
  return Number(roadStars.value[chapterOf(level)]?.[placeOf(level) - 1] ?? 0);
}

/** The stars of each level of the road that has been cleared. */
export function clearedOnRoad(): number[] {
  return [...Object.values(roadStars.value).join('')].map(Number).filter(Boolean);
}

/** Keeps the most stars of each level. */
export function mergeRoadStars(others: RoadStars): void {
  for (const [stretch, digits] of Object.entries(others)) {
    const key = `road.${Math.floor(Number(stretch) / STRETCHES_PER_KEY)}`;
    const stretches = readStored(key, roadSchema)?.stretches ?? {};
    const kept = stretches[stretch] ?? digits;
    const best = [...digits].map((digit, index) => Math.max(Number(digit), Number(kept[index]))).join('');
    writeStored(key, { version: 1, stretches: { ...stretches, [stretch]: best } });
  }
}

export function keepRoadStars(level: number, stars: number): void {
  const digits = String(stars).padStart(placeOf(level), '0').padEnd(LEVELS_PER_CHAPTER, '0');
  mergeRoadStars({ [chapterOf(level)]: digits });
}
