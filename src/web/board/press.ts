/** Longer than any browser waits between the release and its click. */
const CLICK_DELAY_MS = 400;

/**
 * Swallows the click that ends the press now beginning, which has been acted on already. Without
 * this it would pick a second time, or land on the tile or the button that has appeared under the finger.
 * A click with no pointer behind it passes, unless a screen reader has sent it after a press of the same tile.
 */
export function swallowClick(pressed: EventTarget | null): void {
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  const swallow = (event: MouseEvent): void => {
    if (event.detail === 0 && event.target !== pressed) return;
    event.stopPropagation();
    event.preventDefault();
    done.abort();
  };
  const expire = () => setTimeout(() => done.abort(), CLICK_DELAY_MS);
  addEventListener('click', swallow, options);
  addEventListener('pointerup', expire, options);
  addEventListener('pointercancel', expire, options);
  addEventListener('pointerdown', () => done.abort(), options);
}
