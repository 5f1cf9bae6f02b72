// Saves of matches that run in the page. They are read apart from solo games, so that the first board
// need not load the rules of a match. `SaveHold` writes both kinds.
import * as v from 'valibot';
import { matchRecordSchema } from '../../formats/match-record.ts';
import type { MatchRecord } from '../../game/match/actions.ts';
import { replayMatch } from '../../game/match/match.ts';
import { listHeadings, setSaveAside, storedSave } from './saves.ts';

export interface MatchSave {
  readonly id: string;
  readonly savedAt: number;
  readonly record: MatchRecord;
}

export function readMatchSave(id: string): MatchSave | undefined {
  const stored = storedSave(id);
  if (stored?.record.mode !== 'match') return undefined;
  const read = v.safeParse(matchRecordSchema, stored.record);
  if (!read.success || !read.output.venue) return setSaveAside(id);
  const match = replayMatch(read.output);
  if ('fault' in match || match.standings) return setSaveAside(id);
  return { id, savedAt: stored.savedAt, record: read.output };
}

/** Latest first. */
export function listMatchSaves(): MatchSave[] {
  return listHeadings().flatMap(({ id }) => readMatchSave(id) ?? []);
}
