import * as v from 'valibot';
import { replayRun } from '../../game/replay-run.ts';
import type { Run } from '../../game/run.ts';
import { SAVE_VERSION, saveSchema } from '../../protocol/local-data.ts';
import { type Format, onWrittenElsewhere, readGroup, removeStored, writeStored } from './store.ts';

export const MAX_SAVES = 10;

export interface SavedGame {
  readonly id: string;
  readonly savedAt: number;
  readonly run: Run;
}

const format: Format<Omit<SavedGame, 'id'>> = {
  version: SAVE_VERSION,
  read(value) {
    const { savedAt, record } = v.parse(saveSchema, value);
    const run = replayRun(record);
    if ('fault' in run) throw new Error(run.fault);
    return { savedAt, run };
  },
};

/** The unfinished games, latest first. */
export function listSaves(): SavedGame[] {
  return readGroup('save', format).sort((one, other) => other.savedAt - one.savedAt);
}

export function writeSave(id: string, { record }: Run): void {
  const save = { version: SAVE_VERSION, savedAt: Date.now(), record };
  writeStored(`save.${id}`, save);
}

export function removeSave(id: string): void {
  removeStored(`save.${id}`);
}

export function onSaveTakenOver(id: string, listener: () => void, signal: AbortSignal): void {
  onWrittenElsewhere(`save.${id}`, listener, signal);
}

/** Frees a slot for a new game, giving up the lowest score, but never the game played last. */
export function makeRoomForSave(): void {
  const byScore = listSaves()
    .slice(1)
    .sort((one, other) => other.run.campaign.score - one.run.campaign.score);
  for (const { id } of byScore.slice(MAX_SAVES - 2)) removeSave(id);
}
