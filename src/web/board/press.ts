/** No browser waits this long between a finger lifting and the click that follows. */
const CLICK_DELAY_MS = 400;
/** How far from a finger's press its click may land. */
const REACH_PX = 30;

/** The presses whose clicks may still come, each with the element that it landed on. */
const presses = new Map<PointerEvent, EventTarget | null>();

/**
 * Swallows the click that ends `press`, which has been acted on already. Without this it would pick a
 * second time, or land on a button that has appeared under the finger. Other fingers are left alone.
 */
export function swallowClick(press: PointerEvent): void {
  presses.set(press, press.target);
}

function isNear(press: PointerEvent, { clientX, clientY, target }: MouseEvent): boolean {
  return (
    target === presses.get(press) || Math.hypot(clientX - press.clientX, clientY - press.clientY) < REACH_PX
  );
}

function onClick(click: MouseEvent): void {
  for (const [press, pressed] of presses) {
    // A click from a key or a script has a `detail` of 0, and is let through. A screen reader sends such a click
    // after a press on the same button, and that one is swallowed.
    if (click.detail === 0 ? click.target !== pressed : !isNear(press, click)) continue;
    click.stopPropagation();
    click.preventDefault();
    presses.delete(press);
  }
}

function onRelease({ pointerId }: PointerEvent): void {
  for (const press of presses.keys())
    if (press.pointerId === pointerId) setTimeout(() => presses.delete(press), CLICK_DELAY_MS);
}

function onNextPress(next: PointerEvent): void {
  for (const press of presses.keys()) if (isNear(press, next)) presses.delete(press);
}

// These listen for as long as the page is open, because adding them at each press would delay its frame.
addEventListener('click', onClick, true);
addEventListener('pointerup', onRelease, true);
addEventListener('pointercancel', onRelease, true);
addEventListener('pointerdown', onNextPress, true);

/**
 * Two fingers on two boards belong to two players. The browser would take them for a pinch, and cancel both
 * touches.
 */
export function keepPlayersApart(event: TouchEvent): void {
  if (!event.touches[1]) return;
  const boards = Array.from(event.touches, ({ target }) => (target as Element).closest('[data-board]'));
  if (new Set(boards.filter(Boolean)).size > 1 && event.cancelable) event.preventDefault();
}
