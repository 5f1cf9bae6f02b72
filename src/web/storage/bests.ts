// The fastest run on each of the deals played lately, to race again as a ghost.
import { seededRandom } from '../../engine/random.ts';
import type { BoardRecord } from '../../game/record.ts';
import { bestSchema } from '../../protocol/local-data.ts';
import { firstVersion, readGroup, readStored, removeStored, writeStored } from './store.ts';

const MOST_BESTS = 20;
const format = firstVersion(bestSchema);

function keyOf({ options, logs }: BoardRecord): string {
  return `best.${seededRandom(JSON.stringify([options.gravity, logs[0].board]))(2 ** 31).toString(36)}`;
}

export function bestOn(deal: BoardRecord): BoardRecord | undefined {
  return readStored(keyOf(deal), format)?.record;
}

/** Takes a cleared board's record, and gives the faster of it and the one kept. */
export function keepIfBest(record: BoardRecord): BoardRecord {
  const kept = bestOn(record);
  if (kept && kept.logs[0].elapsed <= record.logs[0].elapsed) return kept;
  const best = { version: 1, date: Date.now(), record };
  writeStored(keyOf(record), best);
  const latestFirst = readGroup('best', format).sort((one, other) => other.date - one.date);
  for (const { id } of latestFirst.slice(MOST_BESTS)) removeStored(`best.${id}`);
  return record;
}
