import { DIFFICULTY_IDS } from '../../game/difficulties.ts';
import { faultOf } from '../../game/tracks.ts';
import type { Backup } from '../../protocol/backup-file.ts';
import {
  bestSchema,
  freeGameSchema,
  replaySchema,
  saveSchema,
  scoreSchema,
} from '../../protocol/local-data.ts';
import { keepIfBest } from './bests.ts';
import { dropBeatenScores } from './scores.ts';
import { changeSettings, settings } from './settings.ts';
import { firstVersion, readGroup, readStored, removeStored, writeStored } from './store.ts';

export function makeBackup(): Backup {
  return {
    version: 1,
    settings: settings.value,
    saves: readGroup('save', firstVersion(saveSchema)),
    scores: readGroup('score', firstVersion(scoreSchema)),
    replays: readGroup('replay', firstVersion(replaySchema)),
    bests: readGroup('best', firstVersion(bestSchema)),
    freeGame: readStored('free', firstVersion(freeGameSchema)),
  };
}

/** Adds a backup to what is here; of two states of one game, the later stays. `false`, and no change, if it is damaged. */
export function mergeBackup({ saves, scores, replays, bests, freeGame, settings: chosen }: Backup): boolean {
  if ([...saves, ...replays, ...bests, freeGame].some((each) => each && faultOf(each.record))) return false;
  const here = makeBackup();
  const isFinishedHere = (id: string): boolean => here.scores.some((score) => score.id === id);
  for (const { id, ...save } of saves) {
    const later = here.saves.some((own) => own.id === id && own.savedAt >= save.savedAt);
    if (!later && !isFinishedHere(id)) writeStored(`save.${id}`, save);
  }
  for (const { id, ...score } of scores.filter((each) => !isFinishedHere(each.id))) {
    writeStored(`score.${id}`, score);
    removeStored(`save.${id}`);
    const replay = replays.find((each) => each.id === id);
    if (replay) writeStored(`replay.${id}`, replay);
  }
  DIFFICULTY_IDS.forEach(dropBeatenScores);
  for (const { record } of bests) keepIfBest(record);
  if (freeGame && !here.freeGame) writeStored('free', freeGame);
  changeSettings(chosen);
  return true;
}
