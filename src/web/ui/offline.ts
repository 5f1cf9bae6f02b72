// The service worker keeps the game for offline play. A new version takes over as soon as it is fetched,
// and an open page runs on as it is until the player reloads.
import { signal } from '@preact/signals';
import { isOneFile } from './host.ts';

export const newVersionReady = signal(false);

/** Browsers withhold service workers from plain HTTP on a home network, and the game plays without. */
export function keepForOffline(): void {
  const workers = navigator.serviceWorker;
  if (!import.meta.env.PROD || isOneFile || !workers) return;
  let wasKept = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    newVersionReady.value = wasKept;
    wasKept = true;
  });
  addEventListener('load', () => workers.register('sw.js').catch(() => {}));
  // An installed game may stay open for weeks, so it looks for a new version whenever it comes back into view.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workers.ready.then((registration) => registration.update()).catch(() => {});
  });
}

/** A plain reload might get the kept version again. So this first removes the service worker, if the host answers. */
export async function reloadToLatest(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker?.getRegistration();
    await registration?.update();
    await registration?.unregister();
  } finally {
    location.reload();
  }
}
