import { afterEach, beforeEach, expect, test, vi } from 'vitest';

/** An element that matches a selector which starts in one of the given ways. */
class Element {
  constructor(...starts) {
    this.matches = (selector) => starts.some((start) => selector.startsWith(start));
    this.closest = (selector) => (this.matches(selector) ? this : null);
  }
  focus() {
    document.activeElement = this;
  }
  getBoundingClientRect() {
    return 'the board';
  }
}

const [button, tile, shield, textarea] = [':is(button', '[data-board]', '.shield', 'textarea'].map(
  (start) => new Element(start),
);
const dialog = new Element('dialog');

let [listeners, gestures] = [];
beforeEach(async () => {
  listeners = {};
  vi.stubGlobal('Element', Element);
  vi.stubGlobal('DOMRect', Array);
  vi.stubGlobal('addEventListener', (type, listener) => {
    listeners[type] = listener;
  });
  vi.stubGlobal('document', {
    activeElement: button,
    querySelector: () => tile,
    querySelectorAll: (selector) => [selector === '[data-board]' ? tile : dialog],
    head: {
      animate(_, ms) {
        const animation = {};
        setTimeout(() => animation.onfinish(), ms);
        return animation;
      },
    },
  });
  vi.resetModules();
  gestures = await import('../../src/web/ui/gestures.ts');
  gestures.guardGestures();
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

/** Sends an event, and says whether the page gets to hear it. */
function passes(type, target, details) {
  const stopImmediatePropagation = vi.fn();
  listeners[type]({ target, ...details, preventDefault() {}, stopImmediatePropagation });
  return stopImmediatePropagation.mock.calls.length === 0;
}

const click = (target, detail = 1) => passes('click', target, { clientX: 100, clientY: 200, detail });
const tap = (target, detail = 1) => passes('pointerdown', target) && click(target, detail);
const key = (key, repeat = false, target = button) => passes('keydown', target, { key, repeat });
const shielded = () => gestures.guard.value?.areas ?? [];

test('a tap on a control leaves a shield under the finger for a moment', () => {
  expect([tap(button), shielded()]).toEqual([true, [[76, 176, 48, 48]]]);
  expect(tap(shield)).toBe(false);
  vi.advanceTimersByTime(400);
  expect([shielded(), tap(button)]).toEqual([[], true]);
});

test('the shield covers tiles only if the control may have brought a new board', () => {
  tap(button);
  expect(gestures.guard.value.coversTiles).toBe(false);
  vi.advanceTimersByTime(400);
  document.querySelector = () => null;
  tap(button);
  expect(gestures.guard.value.coversTiles).toBe(true);
});

test('a press that began on the shield is swallowed even if the shield has gone when it ends', () => {
  tap(button);
  passes('pointerdown', shield);
  vi.advanceTimersByTime(1000);
  expect(click(button)).toBe(false);
});

test('the second click of a double click reaches a tile, but no control', () => {
  expect([tap(button, 2), tap(tile, 2)]).toEqual([false, true]);
});

test('a press on a tile takes the shield away, and a click by keyboard raises none', () => {
  tap(button);
  tap(tile);
  expect(shielded()).toEqual([]);
  expect([click(button, 0), shielded()]).toEqual([true, []]);
});

test('a dialog that interrupts play shields the board, and gets its focus when the shield goes', () => {
  gestures.guardDialog(dialog);
  expect(shielded()).toEqual(['the board']);
  expect(document.activeElement).toBe(dialog);
  vi.advanceTimersByTime(600);
  expect(shielded()).toEqual([]);
  expect(document.activeElement).toBe(button);
});

test('late taps keep that shield up, but not for ever', () => {
  gestures.guardDialog(dialog);
  let taps = 0;
  for (; shielded().length > 0 && taps < 20; taps++) {
    tap(shield);
    vi.advanceTimersByTime(500);
  }
  expect(taps).toBe(5);
});

test('a dialog that the player asked for does not shield the board', () => {
  tap(button);
  gestures.guardDialog(dialog);
  expect(shielded()).not.toContain('the board');
});

test('a held Enter or Escape acts once, except in a text area, and a held arrow repeats', () => {
  expect([key('Enter'), key('Enter', true), key('Escape', true)]).toEqual([true, false, false]);
  expect([key('Enter', true, textarea), key('ArrowDown', true)]).toEqual([true, true]);
});

test('a key that was held as a dialog opened does nothing in it until it is pressed again', () => {
  gestures.guardDialog(dialog);
  expect([key(' ', true), key(' '), key(' ', true)]).toEqual([false, true, true]);
});

test('Escape counts as down only until it is released', () => {
  key('Escape');
  expect(gestures.isEscapeDown()).toBe(true);
  passes('keyup', button);
  expect(gestures.isEscapeDown()).toBe(false);
});
