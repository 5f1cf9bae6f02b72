import type { DifficultyId } from '../../content/campaign.ts';
import { replaySchema, type Score, scoreSchema } from '../../formats/local-data.ts';
import { type Game, phaseOf, scoreOf } from '../../game/game.ts';
import type { SoloRecord } from '../../game/modes/index.ts';
import { readGroup, readStored, removeStored, writeStored } from './store.ts';

const PLACES = 10;

export type RankedScore = Score & { readonly id: string };

function allScores(difficulty: DifficultyId): RankedScore[] {
  return readGroup('score', scoreSchema)
    .filter((entry) => entry.difficulty === difficulty)
    .sort((one, other) => other.score - one.score || one.date - other.date);
}

/** Best first; of equal scores, the earlier. */
export function listScores(difficulty: DifficultyId): RankedScore[] {
  return allScores(difficulty).slice(0, PLACES);
}

/** Enters a finished game at once, so that closing the tab before typing a name loses nothing. */
export function enterScore(id: string, game: Game<SoloRecord<'campaign'>>, name: string): void {
  const [{ difficulty }, score] = [game.record.options, scoreOf(game)];
  if (score === 0) return;
  const [level, won] = [game.plays.length - 1, phaseOf(game) === 'won'];
  writeStored<Score>(`score.${id}`, { version: 1, difficulty, name, score, level, won, date: Date.now() });
  keepReplay(id, game.record);
  dropBeatenScores(difficulty);
}

function removeScore({ id }: RankedScore): void {
  removeStored(`replay.${id}`);
  removeStored(`score.${id}`);
}

export function dropBeatenScores(difficulty: DifficultyId): void {
  allScores(difficulty).slice(PLACES).forEach(removeScore);
}

export function keepReplay(id: string, record: SoloRecord): boolean {
  return writeStored(`replay.${id}`, { version: 1, record });
}

export function replayOf(id: string): SoloRecord | undefined {
  return readStored(`replay.${id}`, replaySchema)?.record;
}

export function nameScore(id: string, name: string): void {
  const entry = readStored(`score.${id}`, scoreSchema);
  if (entry) writeStored(`score.${id}`, { ...entry, name });
}

export function clearScores(difficulty: DifficultyId): void {
  allScores(difficulty).forEach(removeScore);
}
