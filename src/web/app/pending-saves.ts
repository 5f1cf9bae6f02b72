import * as v from 'valibot';
import { adoptOlderSaves } from '../storage/saves.ts';
import { idsIn, readStored } from '../storage/store.ts';

/** What earlier visits left undone: saves of an older release to take in, and daily runs to hand in. */
export function settleSaves(): void {
  adoptOlderSaves();
  if (readStored('race', v.unknown()))
    import('../storage/adopt-race.ts').then(({ adoptRace }) => adoptRace()).catch(() => {});
  if (idsIn('save').some((id) => id.startsWith('daily-')))
    import('../features/daily/daily-runs.ts').then(({ sendRuns }) => sendRuns()).catch(() => {});
}
