import * as v from 'valibot';
import type { Campaign } from '../../game/campaign.ts';
import type { DifficultyId } from '../../game/difficulties.ts';
import { type Score, scoreSchema } from '../../protocol/local-data.ts';
import { type Format, readGroup, readStored, removeStored, writeStored } from './store.ts';

const PLACES = 10;

const format: Format<Score> = { version: 1, read: (value) => v.parse(scoreSchema, value) };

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
export function enterScore(id: string, { difficulty, score, level, phase }: Campaign, name: string): void {
  if (score === 0) return;
  const won = phase.type === 'won';
  const entry: Score = { version: 1, difficulty, name, score, level, won, date: Date.now() };
  writeStored(`score.${id}`, entry);
  for (const beaten of allScores(difficulty).slice(PLACES)) removeStored(`score.${beaten.id}`);
}

export function nameScore(id: string, name: string): void {
  const entry = readStored(`score.${id}`, format);
  const named = entry && { ...entry, name };
  if (named) writeStored(`score.${id}`, named);
}

export function clearScores(difficulty: DifficultyId): void {
  for (const { id } of allScores(difficulty)) removeStored(`score.${id}`);
}
