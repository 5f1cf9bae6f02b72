// The current player's own part of a backup: gathering it, and adding one to what they have.
import type { OwnData } from '../../formats/backup-file.ts';
import { bestSchema } from '../../formats/local-data.ts';
import { isFurther, resumeGame } from '../../game/game.ts';
import type { AnyRecord } from '../../game/tracks.ts';
import { keepIfBest } from './bests.ts';
import { listMatchSaves, readMatchSave } from './match-saves.ts';
import { keepLevelBest, listDays, listLevelBests, mergeDay } from './progress.ts';
import { beatenRivals, keepBeaten } from './rivals.ts';
import { mergeRoadStars, roadStars } from './road.ts';
import { listSaves, readSave, removeSave, replaceSave, wasFinished } from './saves.ts';
import { replayOf } from './scores.ts';
import { changeSettings, hasOwnSettings, settings } from './settings.ts';
import { idsIn, readGroup } from './store.ts';

export function gatherOwnData(): OwnData {
  return {
    settings: settings.value,
    saves: [
      ...listSaves().map(({ id, savedAt, game }) => ({ id, savedAt, record: game.record })),
      ...listMatchSaves(),
    ],
    bests: readGroup('best', bestSchema),
    levels: listLevelBests(),
    road: roadStars.value,
    rivals: beatenRivals(),
    days: listDays(),
  };
}

/** Takes in a copy of a game, unless that game has ended here or is further on here. */
function mergeUnfinished(id: string, record: AnyRecord, savedAt: number): void {
  const ended = replayOf(id);
  if (ended?.mode === 'campaign' && isFurther(record, ended)) {
    // The campaign was lost early in one browser and went further in another, so it goes on as a game of its own.
    mergeUnfinished(`${id}_`, record, savedAt);
    return;
  }
  if (ended || idsIn('score').includes(id) || wasFinished(id)) return;
  const here = readSave(id)?.game.record ?? readMatchSave(id)?.record;
  if (!here || isFurther(record, here)) replaceSave(id, record, savedAt);
}

/** `endedIds` are the games that the backup has just shown to have ended on another device. */
export function mergeOwnData(data: OwnData, endedIds: readonly string[]): void {
  for (const id of endedIds) {
    const here = readSave(id);
    if (!here) continue;
    removeSave(id);
    mergeUnfinished(id, here.game.record, here.savedAt);
  }
  for (const { id, record, savedAt } of data.saves) mergeUnfinished(id, record, savedAt);
  for (const { record } of data.bests) keepIfBest(resumeGame(record));
  for (const best of data.levels) keepLevelBest(best.level, best);
  mergeRoadStars(data.road);
  keepBeaten(data.rivals);
  for (const { id, ...tally } of data.days) mergeDay(id, tally);
  // A player who has settings of their own is asked before the backup's take their place.
  if (!hasOwnSettings()) changeSettings(data.settings);
}
