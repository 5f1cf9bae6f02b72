import type { DifficultyId } from '../../game/difficulties.ts';
import type { CampaignRecord } from '../../game/record.ts';
import type { Run } from '../../game/run.ts';
import { replaySchema, type Score, scoreSchema } from '../../protocol/local-data.ts';
import { firstVersion, readGroup, readStored, removeStored, writeStored } from './store.ts';

const PLACES = 10;

const format = firstVersion(scoreSchema);

export type RankedScore = Score & { readonly id: string };

function allScores(difficulty: DifficultyId): RankedScore[] {
  return readGroup('score', format)
    .filter((entry) => entry.difficulty === difficulty)
    .sort((one, other) => other.score - one.score || one.date - other.date);
}

/** Best first; of equal scores, the earlier. */
export function listScores(difficulty: DifficultyId): RankedScore[] {
  return allScores(difficulty).slice(0, PLACES);
}

/** Enters a finished game at once, so that closing the tab before typing a name loses nothing. */
export function enterScore(id: string, { campaign, record }: Run, name: string): void {
  const { difficulty, score, level, phase } = campaign;
  if (score === 0) return;
  const won = phase.type === 'won';
  const entry: Score = { version: 1, difficulty, name, score, level, won, date: Date.now() };
  writeStored(`score.${id}`, entry);
  const replay = { version: 1, record };
  writeStored(`replay.${id}`, replay);
  dropBeatenScores(difficulty);
}

function removeScore({ id }: RankedScore): void {
  removeStored(`replay.${id}`);
  removeStored(`score.${id}`);
}

export function dropBeatenScores(difficulty: DifficultyId): void {
  allScores(difficulty).slice(PLACES).forEach(removeScore);
}

export function replayOfScore(id: string): CampaignRecord | undefined {
  return readStored(`replay.${id}`, firstVersion(replaySchema))?.record;
}

export function nameScore(id: string, name: string): void {
  const entry = readStored(`score.${id}`, format);
  const named = entry && { ...entry, name };
  if (named) writeStored(`score.${id}`, named);
}

export function clearScores(difficulty: DifficultyId): void {
  allScores(difficulty).forEach(removeScore);
}
