// The service worker keeps the game for offline play. A new version waits until every tab of the old has closed.

/** Browsers withhold service workers from plain HTTP on a home network, and the game plays without. */
export function keepForOffline(): void {
  if (import.meta.env.PROD)
    addEventListener('load', () => navigator.serviceWorker?.register('sw.js').catch(() => {}));
}

/** A plain reload would get the kept version again, so this first lets go of it, if the server is there. */
export async function reloadToLatest(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker?.getRegistration();
    await registration?.update();
    await registration?.unregister();
  } finally {
    location.reload();
  }
}
