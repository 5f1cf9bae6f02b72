// Everything that this browser keeps as one value, and adding such a value to what is here.
import { DIFFICULTY_IDS } from '../../content/campaign.ts';
import { BACKUP_VERSION, type Backup } from '../../formats/backup-file.ts';
import { DECK_VERSION } from '../../formats/deck.ts';
import { bestSchema, replaySchema, scoreSchema } from '../../formats/local-data.ts';
import { isFurther, replayGame, resumeGame } from '../../game/game.ts';
import { replayMatch } from '../../game/match/match.ts';
import type { AnyRecord } from '../../game/tracks.ts';
import { keepIfBest } from './bests.ts';
import { keepClassResult, listClassResults } from './class-results.ts';
import { keepDeck, listDecks } from './decks.ts';
import { listMatchSaves, readMatchSave } from './match-saves.ts';
import { keepLevelBest, listDays, listLevelBests, mergeDay } from './progress.ts';
import { mergeRoadStars, roadStars } from './road.ts';
import { listSaves, readSave, removeSave, replaceSave, wasFinished } from './saves.ts';
import { dropBeatenScores, keepReplay, replayOf } from './scores.ts';
import { changeSettings, hasOwnSettings, settings } from './settings.ts';
import { allOrNothing, idsIn, readGroup, writeStored } from './store.ts';

export function makeBackup(): Backup {
  return {
    version: BACKUP_VERSION,
    settings: settings.value,
    saves: [
      ...listSaves().map(({ id, savedAt, game }) => ({ id, savedAt, record: game.record })),
      ...listMatchSaves(),
    ],
    scores: readGroup('score', scoreSchema),
    replays: readGroup('replay', replaySchema),
    bests: readGroup('best', bestSchema),
    levels: listLevelBests(),
    road: roadStars.value,
    days: listDays(),
    classResults: listClassResults(),
    decks: listDecks().map(({ savedAt, name, cards }) => ({ version: DECK_VERSION, savedAt, name, cards })),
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

function mergeGames({ saves, scores, replays, bests }: Backup): void {
  const endedHere = new Set([...idsIn('score'), ...idsIn('replay')]);
  const isNew = ({ id }: { id: string }): boolean => !endedHere.has(id);
  for (const { id, ...score } of scores.filter(isNew)) writeStored(`score.${id}`, score);
  for (const { id, record } of replays.filter(isNew)) keepReplay(id, record);
  for (const { id } of [...scores, ...replays].filter(isNew)) {
    const here = readSave(id);
    if (!here) continue;
    removeSave(id);
    mergeUnfinished(id, here.game.record, here.savedAt);
  }
  for (const { id, record, savedAt } of saves) mergeUnfinished(id, record, savedAt);
  DIFFICULTY_IDS.forEach(dropBeatenScores);
  for (const { record } of bests) keepIfBest(resumeGame(record));
}

function breaksRules({ record }: { record: AnyRecord }): boolean {
  return 'fault' in (record.mode === 'match' ? replayMatch(record) : replayGame(record));
}

/**
 * Adds a backup to what is here, whole or not at all. Its settings are used only on a device that has none of
 * its own; elsewhere the player is asked.
 */
export function mergeBackup(backup: Backup): 'imported' | 'damaged' | 'no-room' {
  if ([...backup.saves, ...backup.replays, ...backup.bests].some(breaksRules)) return 'damaged';
  const fitted = allOrNothing(() => {
    mergeGames(backup);
    for (const deck of backup.decks) keepDeck(deck, deck.savedAt);
    backup.classResults.forEach(keepClassResult);
    for (const best of backup.levels) keepLevelBest(best.level, best);
    mergeRoadStars(backup.road);
    for (const { id, ...tally } of backup.days) mergeDay(id, tally);
  });
  if (fitted && !hasOwnSettings()) changeSettings(backup.settings);
  return fitted ? 'imported' : 'no-room';
}
