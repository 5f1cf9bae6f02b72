import * as v from 'valibot';
import { adoptOlderSaves } from '../storage/saves.ts';
import { idsIn, readStored } from '../storage/store.ts';

/**
 * Finishes what earlier visits left undone: it converts the saves of older releases, and hands in cleared daily runs.
 */
export function settleSaves(): void {
  adoptOlderSaves();
  if (readStored('race', v.unknown()))
    import('../storage/adopt-race.ts').then(({ adoptRace }) => adoptRace()).catch(() => {});
  if (idsIn('save').some((id) => id.startsWith('daily-')))
    import('../features/daily/daily-runs.ts').then(({ sendRuns }) => sendRuns()).catch(() => {});
}
