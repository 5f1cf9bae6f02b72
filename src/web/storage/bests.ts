// The fastest run on each of the deals played lately, to race again as a ghost.

import { bestSchema } from '../../formats/local-data.ts';
import { dealKey } from '../../formats/saves.ts';
import { type BoardRecord, plainRun } from '../../game/modes/board.ts';
import { readGroup, readStored, removeStored, writeStored } from './store.ts';

const MOST_BESTS = 20;

export function bestOn(deal: BoardRecord): BoardRecord | undefined {
  return readStored(`best.${dealKey(deal)}`, bestSchema)?.record;
}

/** Takes a cleared board's record. */
export function keepIfBest(record: BoardRecord): void {
  const kept = bestOn(record);
  if (kept && kept.logs[0].elapsed <= record.logs[0].elapsed) return;
  writeStored(`best.${dealKey(record)}`, { version: 1, date: Date.now(), record: plainRun(record) });
  const latestFirst = readGroup('best', bestSchema).sort((one, other) => other.date - one.date);
  for (const { id } of latestFirst.slice(MOST_BESTS)) removeStored(`best.${id}`);
}
