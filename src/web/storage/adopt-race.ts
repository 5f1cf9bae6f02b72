import { raceSchema } from '../../formats/two.ts';
import { digest } from '../../game/digest.ts';
import { replaceSave } from './saves.ts';
import { readStored, removeStored } from './store.ts';

/** Turns the value under the old `race` key into an ordinary saved match. */
export function adoptRace(): void {
  const record = readStored('race', raceSchema);
  if (!record) return;
  // The id follows from the deal, so that two tabs which do this at once make one save.
  const id = `race-${digest(String(record.logs[0].board))}`;
  if (replaceSave(id, record, Date.now())) removeStored('race');
}
