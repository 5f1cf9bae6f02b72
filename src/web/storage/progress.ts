// What the player has done so far: the best on each level of the journey, and a tally for each day.
import { isOnRoad } from '../../content/journey/level.ts';
import {
  type DayTally,
  dayTallySchema,
  deviceSchema,
  type LevelBest,
  levelBestSchema,
  SPRINTS_KEPT_A_DAY,
} from '../../formats/progress.ts';
import { isPaced } from '../../game/activity.ts';
import { type Game, playOf } from '../../game/game.ts';
import { LEVEL_NUMBERS } from '../../game/open-levels.ts';
import type { Play } from '../../game/play.ts';
import { randomId } from './random-id.ts';
import { clearedOnRoad, keepRoadStars, starsOnRoadLevel } from './road.ts';
import { changeSettings, settings } from './settings.ts';
import { readGroup, readStored, writeStored } from './store.ts';

export function levelBest(level: number): LevelBest | undefined {
  return readStored(`level.${level}`, levelBestSchema);
}

export function listLevelBests(): (LevelBest & { level: number })[] {
  return LEVEL_NUMBERS.flatMap((level) => {
    const best = levelBest(level);
    return best ? { ...best, level } : [];
  });
}

export function starsOn(level: number): number {
  return isOnRoad(level) ? starsOnRoadLevel(level) : (levelBest(level)?.stars ?? 0);
}

export function starsOnAll(levels = LEVEL_NUMBERS): number {
  return levels.reduce((sum, level) => sum + starsOn(level), 0);
}

/** The stars of the chapters and of the road together. */
export function allStars(): number {
  return clearedOnRoad().reduce((sum, stars) => sum + stars, starsOnAll());
}

/** Keeps a level's most stars and its shortest time, which may come from different tries. */
export function keepLevelBest(level: number, { stars, ms }: Omit<LevelBest, 'version'>): void {
  if (isOnRoad(level)) {
    keepRoadStars(level, stars);
    return;
  }
  const kept = levelBest(level) ?? { stars, ms };
  writeStored(`level.${level}`, {
    version: 1,
    stars: Math.max(stars, kept.stars),
    ms: Math.min(ms, kept.ms),
  });
}

/** The date in the player's own time zone, written 2026-12-25. */
export function dayOf(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Each browser counts under a name of its own, so that two browsers' days add up and no import counts twice. */
function keyOf(day: string): string {
  const known = readStored('device', deviceSchema);
  const id = known?.id ?? randomId().slice(0, 8);
  if (!known) writeStored('device', { version: 1, id });
  return `day.${day}_${id}`;
}

const NOTHING_YET: DayTally = { version: 1, boards: 0, pairs: 0, ms: 0, fastest: {} };

/** Call this after each pair. It marks today as a day on which the player played. */
export function countPair({ pairs, tilesLeft }: Play): void {
  if (!settings.peek().hasTakenPair) changeSettings({ hasTakenPair: true });
  if (pairs > 1 && tilesLeft > 0) return;
  const key = keyOf(dayOf(new Date()));
  if (!readStored(key, dayTallySchema)) writeStored(key, NOTHING_YET);
}

/** Adds the game's latest board, which has just been cleared, to today's tally. */
export function countCleared(game: Game): void {
  const { pairs, now, rules } = playOf(game);
  const key = keyOf(dayOf(new Date()));
  const tally = readStored(key, dayTallySchema) ?? NOTHING_YET;
  const pace = isPaced(rules) && { pairs: tally.pairs + pairs, ms: tally.ms + now };
  // A level of the journey has a best time of its own.
  const time = pace &&
    game.record.mode !== 'journey' && { [2 * pairs]: Math.min(now, tally.fastest[2 * pairs] ?? now) };
  writeStored<DayTally>(key, {
    ...tally,
    ...pace,
    boards: tally.boards + 1,
    fastest: { ...tally.fastest, ...time },
  });
}

/** Notes the time in which a day's board was cleared, where there is no server to do so. */
export function keepDailyTime(day: string, dailyMs: number): void {
  const key = keyOf(day);
  writeStored<DayTally>(key, { ...(readStored(key, dayTallySchema) ?? NOTHING_YET), dailyMs });
}

export function keepSprintTime(ms: number): void {
  const key = keyOf(dayOf(new Date()));
  const tally = readStored(key, dayTallySchema) ?? NOTHING_YET;
  writeStored<DayTally>(key, {
    ...tally,
    sprints: [...(tally.sprints ?? []), ms].slice(-SPRINTS_KEPT_A_DAY),
  });
}

/** Each id starts with its day. */
export function listDays(): (DayTally & { id: string })[] {
  return readGroup('day', dayTallySchema);
}

/** A browser's tally for a day only ever grows, so the larger of two copies is the later. */
export function mergeDay(id: string, tally: DayTally): void {
  const kept = readStored(`day.${id}`, dayTallySchema);
  if (!kept || kept.boards < tally.boards || (tally.dailyMs && !kept.dailyMs))
    writeStored(`day.${id}`, tally);
}
