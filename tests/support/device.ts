// A browser's storage and tabs, without the browser. Each tab gets its own copy of the page's real modules.
import { vi } from 'vitest';
import { listMoves } from '../../src/engine/moves.ts';
import { advise } from '../../src/game/advice.ts';
import { pairAt } from '../../src/game/tiles.ts';

class AdviceWorker extends EventTarget {
  postMessage({ board, gravity }) {
    queueMicrotask(() => this.dispatchEvent(new MessageEvent('message', { data: advise(board, gravity) })));
  }
  terminate() {}
}

const MODULES = [
  () => import('../../src/web/storage/store.ts'),
  () => import('../../src/web/storage/saves.ts'),
  () => import('../../src/web/storage/space.ts'),
  () => import('../../src/web/storage/family.ts'),
  () => import('../../src/web/storage/scores.ts'),
  () => import('../../src/web/storage/settings.ts'),
  () => import('../../src/web/storage/bests.ts'),
  () => import('../../src/web/storage/progress.ts'),
  () => import('../../src/web/storage/road.ts'),
  () => import('../../src/web/storage/rivals.ts'),
  () => import('../../src/web/storage/decks.ts'),
  () => import('../../src/web/storage/backup.ts'),
  () => import('../../src/web/play/solo-game.ts'),
  () => import('../../src/web/ui/notices.tsx'),
  () => import('../../src/web/ui/after-frame.ts'),
  () => import('../../src/web/board/faces.ts'),
];

let openTabs = [];

/** Tabs hear nothing of each other's writes, as when they are asleep. Only the device opened last is in use. */
export function newDevice(entries = {}) {
  openTabs = [];
  const device = { stored: { ...entries }, full: false, quota: Infinity, written: 0 };
  const sizeWith = (key, text) =>
    Object.entries({ ...device.stored, [key]: text }).reduce(
      (sum, [name, value]) => sum + name.length + value.length,
      0,
    );
  const methods = {
    getItem: (key) => device.stored[key] ?? null,
    removeItem: (key) => delete device.stored[key],
    setItem(key, text) {
      if (device.full || sizeWith(key, text) > device.quota)
        throw new DOMException('Full', 'QuotaExceededError');
      if (key.includes('.save.') || key.includes('.log.')) device.written += text.length;
      device.stored[key] = text;
    },
  };
  /** Giving the same `session` again is a reload of that tab. */
  device.openTab = async (session = new Map()) => {
    const globals = {
      sessionStorage: {
        getItem: (key) => session.get(key) ?? null,
        setItem: (key, text) => session.set(key, text),
      },
      localStorage: Object.setPrototypeOf(device.stored, methods),
      addEventListener() {},
      // A frame comes only after `takeAPair`, so that one test's waiting work cannot run on the next test's device.
      requestAnimationFrame() {},
      matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
      location: new URL('http://game.test/'),
      history: { replaceState() {}, pushState() {} },
      navigator: { languages: ['en'] },
      document: { hidden: false, querySelector: () => null },
      Worker: AdviceWorker,
    };
    for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
    vi.resetModules();
    const tab = {};
    for (const load of MODULES) Object.assign(tab, await load());
    const { loadTileSet } = await import('../../src/web/board/tiles/index.ts');
    tab.faces.value = await loadTileSet('flat');
    tab.followFamily();
    openTabs.push(tab);
    return tab;
  };
  return device;
}

export function takeAPair(session) {
  const play = session.play.value;
  for (const tile of pairAt(play, listMoves(play.board)[0])) session.pick(tile);
  for (const tab of openTabs) tab.catchUp();
}
