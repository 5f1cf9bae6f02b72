// A browser may erase a site's storage: Safari does after seven days without a visit.
import { computed, effect } from '@preact/signals';
import * as v from 'valibot';
import { settings } from './settings.ts';
import { readStored, writeStored } from './store.ts';

const KEY = 'advised';

const hasProgress = computed(() => settings.value.hasTakenPair);

/**
 * Asks the browser never to erase the storage. Firefox shows the player a prompt for this, so it waits until there is
 * progress to lose.
 */
export function askToKeepStorage(): void {
  effect(() => void (hasProgress.value && navigator.storage?.persist?.().catch(() => {})));
}

export function needsAdvice(): boolean {
  return hasProgress.value && !readStored(KEY, v.object({ version: v.literal(1) }));
}

export function markAdvised(): void {
  writeStored(KEY, { version: 1 });
}
