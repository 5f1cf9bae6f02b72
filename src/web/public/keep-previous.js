// Part of the service worker. A new version takes over at once, but a page that is still open may yet
// ask for the old version's files. So those are first copied to a cache of their own.
async function keepPrevious() {
  await caches.delete('lianliankan-previous');
  const previous = await caches.open('lianliankan-previous');
  for (const name of await caches.keys()) {
    if (!name.endsWith(registration.scope)) continue;
    const cache = await caches.open(name);
    for (const request of await cache.keys()) await previous.put(request, await cache.match(request));
  }
}

// A full disk must not stop the update.
addEventListener('install', (event) => event.waitUntil(keepPrevious().catch(() => {})));
