// The current player's stars, out to a link and in from one.
import type { SentStars } from '../../../formats/stars-link.ts';
import { LEVEL_NUMBERS } from '../../../game/open-levels.ts';
import { currentMember } from '../../storage/family.ts';
import { keepLevelBest, levelBest } from '../../storage/progress.ts';
import { mergeRoadStars, roadStars } from '../../storage/road.ts';

export function starsToSend(): SentStars {
  const { id, name, avatar } = currentMember();
  const bests = LEVEL_NUMBERS.map((level) => levelBest(level) ?? { stars: 0, ms: 0 });
  return {
    version: 1,
    player: { id, name, avatar },
    stars: bests.map(({ stars }) => stars).join(''),
    ms: bests.map(({ ms }) => ms),
    road: roadStars.value,
  };
}

export function countSent({ stars, road }: SentStars): number {
  return [...stars, ...Object.values(road).join('')].reduce((sum, digit) => sum + Number(digit), 0);
}

/** Each level keeps the most stars and the shortest time. */
export function receiveStars({ stars, ms, road }: SentStars): void {
  for (const [index, count] of [...stars].map(Number).entries())
    if (count > 0) keepLevelBest(index + 1, { stars: count, ms: ms[index] });
  mergeRoadStars(road);
}
