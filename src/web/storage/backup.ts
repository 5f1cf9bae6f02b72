import { DIFFICULTY_IDS } from '../../content/campaign.ts';
import { BACKUP_VERSION, type Backup } from '../../formats/backup-file.ts';
import { DECK_VERSION } from '../../formats/deck.ts';
import { bestSchema, replaySchema, scoreSchema } from '../../formats/local-data.ts';
import { isFurther, replayGame } from '../../game/game.ts';
import type { SoloRecord } from '../../game/modes/index.ts';
import { keepIfBest } from './bests.ts';
import { keepDeck, listDecks } from './decks.ts';
import { keepLevelBest, listDays, listLevelBests, mergeDay } from './progress.ts';
import { listSaves, mergeSave, readSave, removeSave } from './saves.ts';
import { dropBeatenScores, keepReplay, replayOf } from './scores.ts';
import { changeSettings, settings } from './settings.ts';
import { idsIn, readGroup, storageProblems, writeStored } from './store.ts';

export function makeBackup(): Backup {
  return {
    version: BACKUP_VERSION,
    settings: settings.value,
    saves: listSaves().map(({ id, savedAt, game }) => ({ id, savedAt, record: game.record })),
    scores: readGroup('score', scoreSchema),
    replays: readGroup('replay', replaySchema),
    bests: readGroup('best', bestSchema),
    levels: listLevelBests(),
    days: listDays(),
    decks: listDecks().map(({ savedAt, name, cards }) => ({ version: DECK_VERSION, savedAt, name, cards })),
  };
}

/** Where another copy has ended, a campaign that had got further goes on as a game of its own. */
function mergeUnfinished(id: string, record: SoloRecord, savedAt: number): boolean {
  const ended = replayOf(id);
  if (!ended && !idsIn('score').includes(id)) return mergeSave(id, record, savedAt);
  const goesOn = ended?.mode === 'campaign' && isFurther(record, ended);
  return !goesOn || mergeUnfinished(`${id}_`, record, savedAt);
}

/** Adds a backup to what is here. A `damaged` one changes nothing; an `unsaved` one lasts only as long as the page. */
export function mergeBackup(backup: Backup): 'imported' | 'damaged' | 'unsaved' {
  const { saves, scores, replays, bests } = backup;
  if ([...saves, ...replays, ...bests].some(({ record }) => 'fault' in replayGame(record))) return 'damaged';
  const endedHere = new Set([...idsIn('score'), ...idsIn('replay')]);
  const isNew = ({ id }: { id: string }): boolean => !endedHere.has(id);
  for (const { id, ...score } of scores.filter(isNew)) writeStored(`score.${id}`, score);
  for (const { id, record } of replays.filter(isNew)) keepReplay(id, record);
  for (const { id } of [...scores, ...replays].filter(isNew)) {
    const here = readSave(id);
    if (here && mergeUnfinished(id, here.game.record, here.savedAt)) removeSave(id);
  }
  for (const { id, record, savedAt } of saves) mergeUnfinished(id, record, savedAt);
  DIFFICULTY_IDS.forEach(dropBeatenScores);
  for (const { record } of bests) keepIfBest(record);
  for (const deck of backup.decks) keepDeck(deck, deck.savedAt);
  for (const best of backup.levels) keepLevelBest(best.level, best);
  for (const { id, ...tally } of backup.days) mergeDay(id, tally);
  changeSettings(backup.settings);
  return storageProblems.peek().includes('unavailable') ? 'unsaved' : 'imported';
}
