import { beforeEach, expect, test, vi } from 'vitest';

let [page, frames, done, afterFrame, catchUp] = [];
beforeEach(async () => {
  [page, frames, done] = [new EventTarget(), [], []];
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('requestAnimationFrame', (callback) => frames.push(callback));
  vi.resetModules();
  ({ afterFrame, catchUp } = await import('../../src/web/ui/after-frame.ts'));
});

const job = (name) => () => done.push(name);

test('work waits until the frame is painted, and runs once and in order', async () => {
  const save = job('save');
  for (const work of [save, job('sound'), save]) afterFrame(work);
  await new Promise((waited) => setTimeout(waited));
  for (const callback of frames) callback();
  expect(done).toEqual([]);
  await expect.poll(() => done).toEqual(['save', 'sound']);
});

test.each([
  ['visibilitychange', true],
  ['pagehide', false],
])('on %s the waiting work runs at once, and so does any that comes later', (type, hidden) => {
  afterFrame(job('before'));
  document.hidden = hidden;
  page.dispatchEvent(new Event(type));
  expect(done).toEqual(['before']);
  afterFrame(job('after'));
  expect(done).toEqual(['before', 'after']);
});

test.each(['pointerup', 'keyup'])('on %s the waiting work runs, and later work waits again', (type) => {
  afterFrame(job('before'));
  page.dispatchEvent(new Event(type));
  afterFrame(job('after'));
  expect(done).toEqual(['before']);
});

test('a page that comes back from the history waits for frames again', () => {
  for (const type of ['pagehide', 'pageshow']) page.dispatchEvent(new Event(type));
  afterFrame(job('save'));
  expect([done, frames.length]).toEqual([[], 1]);
});

test('work that throws loses none of the work behind it', () => {
  afterFrame(() => {
    throw new Error('no sound');
  });
  afterFrame(job('save'));
  expect(catchUp).toThrow('no sound');
  expect(done).toEqual(['save']);
});
