import { expect, test, vi } from 'vitest';

const settled = () => new Promise((done) => setTimeout(done, 5));

/** Opens the page in a tab that was on another site. As in a browser, going through the history takes a moment. */
async function openAt(hash) {
  const events = new EventTarget();
  const entries = [{ hash: 'another site' }, { hash, state: null }];
  let at = 1;
  const arrive = () =>
    events.dispatchEvent(Object.assign(new Event('popstate'), { state: entries[at].state }));
  const history = {
    get state() {
      return entries[at].state;
    },
    replaceState: (state, _, hash = entries[at].hash) => entries.splice(at, 1, { hash, state }),
    pushState: (state, _, hash) => entries.splice(++at, Infinity, { hash, state }),
    go: (steps) =>
      Promise.resolve().then(() => {
        at += steps;
        if (at > 0) arrive();
      }),
  };
  vi.stubGlobal('history', history);
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.stubGlobal('location', {
    get hash() {
      return entries[at].hash;
    },
  });
  vi.resetModules();
  const page = await import('../../src/web/ui/route.ts');
  return {
    ...page,
    /** The entries that Back would pass through, and then the present one. */
    trail: () => settled().then(() => entries.slice(1, at + 1).map((entry) => entry.hash.slice(1) || '/')),
    back: () =>
      settled()
        .then(() => history.go(-1))
        .then(settled),
    type(typed) {
      history.pushState(null, '', typed);
      arrive();
    },
  };
}

test.each([
  ['', ['/']],
  ['#/journey/7', ['/', '/journey', '/journey/7']],
  ['#/room/ABCD', ['/', '/online', '/room/ABCD']],
  ['#/challenge/code', ['/', '/challenge/code']],
])('a page opened at "%s" has the screens above it behind it', async (hash, trail) => {
  const page = await openAt(hash);
  expect([await page.trail(), page.route.value]).toEqual([trail, trail.at(-1)]);
});

test('Back goes one screen up, whichever screens were seen on the way', async () => {
  const page = await openAt('');
  for (const path of ['/journey/3', '/journey/4', '/journey/5']) {
    page.goTo(path);
    await settled();
  }
  await page.back();
  expect([page.route.value, await page.trail()]).toEqual(['/journey', ['/', '/journey']]);
});

test('going up by a button leaves nothing for Back to return to', async () => {
  const page = await openAt('#/free/play');
  page.goUp();
  expect(await page.trail()).toEqual(['/', '/more', '/free']);
  page.goTo('/');
  expect(await page.trail()).toEqual(['/']);
});

test('Back closes the topmost dialog first, and stays on the screen', async () => {
  const page = await openAt('#/free');
  const closed = [];
  for (const name of ['menu', 'help']) page.closeOnBack(() => closed.push(name));
  await page.back();
  expect(closed).toEqual(['help']);
  await page.back();
  expect([closed, page.route.value]).toEqual([['help', 'menu'], '/free']);
  await page.back();
  expect(page.route.value).toBe('/more');
});

test('a dialog that closes by itself takes its entry with it', async () => {
  const page = await openAt('#/free');
  const close = vi.fn();
  const forget = page.closeOnBack(close);
  expect(await page.trail()).toEqual(['/', '/more', '/free', '/free']);
  forget();
  expect([await page.trail(), close.mock.calls]).toEqual([['/', '/more', '/free'], []]);
});

test('an address that is typed is followed, and Back then goes up from there', async () => {
  const page = await openAt('');
  page.type('#/journey/9');
  expect([page.route.value, await page.trail()]).toEqual(['/journey/9', ['/', '/journey', '/journey/9']]);
});
