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
 * Runs `work` straight after the next frame, so that the player sees the board answer first. A page that is
 * hidden or closing gets no more frames, so there it runs at once. A function that is given again while it
 * waits still runs only once.
 */
export function afterFrame(work: () => void): void {
  const isFirst = waiting.size === 0;
  waiting.add(work);
  if (closing || document.hidden) catchUp();
  // An animation frame's callback runs before the frame is painted, and a timer set there runs after it.
  else if (isFirst) requestAnimationFrame(() => setTimeout(catchUp));
}

function followPage({ type }: Event): void {
  if (type !== 'visibilitychange') closing = type === 'pagehide';
  if (closing || document.hidden) catchUp();
}

// These listeners capture, so that they run before those that write the last changes to storage.
for (const type of ['visibilitychange', 'pagehide', 'pageshow'])
  addEventListener(type, followPage, { capture: true });
