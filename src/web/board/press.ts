/** No browser waits this long between a finger lifting and the click that follows. */
const CLICK_DELAY_MS = 400;
/** How far from a finger's press its click may land. */
const REACH_PX = 30;

/**
 * Swallows the click that ends `press`, which has been acted on already. Without this it would pick a
 * second time, or land on a button that has appeared under the finger. Other fingers are left alone.
 */
export function swallowClick(press: PointerEvent): void {
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  const pressed = press.target;
  const isNear = ({ clientX, clientY, target }: MouseEvent): boolean =>
    target === pressed || Math.hypot(clientX - press.clientX, clientY - press.clientY) < REACH_PX;
  const swallow = (click: MouseEvent): void => {
    // A click from a key or a script has a `detail` of 0, and is let through. A screen reader sends such a click
    // after a press on the same button, and that one is swallowed.
    if (click.detail === 0 ? click.target !== pressed : !isNear(click)) return;
    click.stopPropagation();
    click.preventDefault();
    done.abort();
  };
  const expire = ({ pointerId }: PointerEvent): void => {
    if (pointerId === press.pointerId) setTimeout(() => done.abort(), CLICK_DELAY_MS);
  };
  addEventListener('click', swallow, options);
  addEventListener('pointerup', expire, options);
  addEventListener('pointercancel', expire, options);
  addEventListener('pointerdown', (next) => isNear(next) && done.abort(), options);
}

/**
 * Two fingers on two boards belong to two players. The browser would take them for a pinch, and cancel both
 * touches.
 */
export function keepPlayersApart(event: TouchEvent): void {
  const boards = Array.from(event.touches, ({ target }) => (target as Element).closest('[data-board]'));
  if (new Set(boards.filter(Boolean)).size > 1 && event.cancelable) event.preventDefault();
}
