// The rivals that the player has beaten, and the one who would be their closest match.
import { ladderSchema, paceSchema } from '../../formats/rivals.ts';
import type { Beaten } from '../../game/ladder.ts';
import { MIDDLING_RIVAL, RIVAL_IDS, type RivalId, rivalNearest } from '../../game/match/rivals.ts';
import type { Seat } from '../../game/match/seat.ts';
import { msTaken } from '../../game/match/standings.ts';
import { listDays } from './progress.ts';
import { readStored, writeStored } from './store.ts';

/** Fewer pairs than this say too little about a player's pace. */
const LEAST_PAIRS = 5;

export function beatenRivals(): Beaten {
  return readStored('ladder', ladderSchema)?.beaten ?? {};
}

/** Adds wins to those that are kept, with the shorter time for a rival who is in both. */
export function keepBeaten(wins: Beaten): void {
  const beaten = { ...beatenRivals() };
  for (const rival of RIVAL_IDS) {
    const ms = wins[rival];
    if (ms !== undefined) beaten[rival] = Math.min(ms, beaten[rival] ?? ms);
  }
  if (Object.keys(wins).length > 0) writeStored('ladder', { version: 1, beaten });
}

/** Takes the player's seat at the end of a match. The latest match counts for half of their pace. */
export function notePace(seat: Seat): void {
  const { pairs, format } = seat.player;
  if (pairs < LEAST_PAIRS || format.sharedBoard || seat.play.rules.cards) return;
  const latest = msTaken(seat) / pairs;
  const before = readStored('pace', paceSchema)?.ms ?? latest;
  writeStored('pace', { version: 1, ms: Math.round((before + latest) / 2) });
}

function paceAlone(): number | undefined {
  const days = listDays().filter(({ pairs }) => pairs >= LEAST_PAIRS);
  const [latest] = days.sort((one, other) => other.id.localeCompare(one.id));
  return latest && latest.ms / latest.pairs;
}

/** Goes by the player's latest matches or, before their first, by the last day on which they played alone. */
export function closestRival(): RivalId {
  const pace = readStored('pace', paceSchema)?.ms ?? paceAlone();
  return pace === undefined ? MIDDLING_RIVAL : rivalNearest(pace);
}
