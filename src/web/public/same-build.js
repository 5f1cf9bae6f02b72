// Part of the service worker. While a host is being upgraded, it may give the new worker with the old page, as
// a cache in front of it or a server of an earlier release does. The worker would keep that page for good, so
// it refuses to install, and the browser tries again at the next visit. Workbox has no setting for this check,
// so it is made on the way through `fetch`.
const plainFetch = fetch;

async function requireSameBuild(page) {
  const [, script] = (await page.text()).match(/<script type="module"[^>]* src="\.\/([^"]+)"/) ?? [];
  const worker = await (await plainFetch(location.href, { cache: 'no-cache' })).text();
  if (!script || !worker.includes(script)) throw new Error('The page is from another build than the worker.');
}

self.fetch = async (request, options) => {
  const response = await plainFetch(request, options);
  const isPageToKeep = request.url === new URL('index.html', location).href && request.cache === 'reload';
  if (isPageToKeep) await requireSameBuild(response.clone());
  return response;
};
