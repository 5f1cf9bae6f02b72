import { options } from 'preact';

const waiting = new Set<() => void>();
/** Some browsers send `pagehide` while the page still counts as visible. */
let closing = false;

/** Runs all the work that is waiting for a frame, for a caller that is about to depend on it. */
export function catchUp(): void {
  try {
    for (const work of waiting) {
      waiting.delete(work);
      work();
    }
  } finally {
    // Work is left only if something threw, and a failed sound must not cost the player a save.
    if (waiting.size > 0) catchUp();
  }
}

/**
 * An animation frame's callback runs before the frame is painted, and a message sent from it arrives afterwards.
 * A timer would not do, because Chromium holds timers back for 100 ms after a finger lands.
 */
const painted = new MessageChannel();
painted.port1.onmessage = catchUp;

/**
 * Runs `work` straight after the next frame, so that the player sees the board answer first. A page that is
 * hidden or closing gets no more frames, so there it runs at once. A function that is given again while it
 * waits still runs only once.
 */
export function afterFrame(work: () => void): void {
  const isFirst = waiting.size === 0;
  waiting.add(work);
  if (closing || document.hidden) catchUp();
  else if (isFirst) requestAnimationFrame(() => painted.port2.postMessage(null));
}

/**
 * Runs `change` now, and holds back the renders that it causes until after the next frame. The caller draws
 * whatever must be in that frame, and no figure on any screen needs to know that it is being held back.
 */
export function withRendersAfterFrame(change: () => void): void {
  const usual = options.debounceRendering;
  options.debounceRendering = afterFrame;
  try {
    change();
  } finally {
    options.debounceRendering = usual;
  }
}

function followPage({ type }: Event): void {
  if (type !== 'visibilitychange') closing = type === 'pagehide';
  if (closing || document.hidden) catchUp();
}

// These listeners capture, so that they run before those that write the last changes to storage.
for (const type of ['visibilitychange', 'pagehide', 'pageshow'])
  addEventListener(type, followPage, { capture: true });
// A test tool lifts its pointer within one frame and reads the page at once, so the waiting work runs then. A real
// finger stays down for longer than a frame.
for (const type of ['pointerup', 'keyup']) addEventListener(type, catchUp, { capture: true });
