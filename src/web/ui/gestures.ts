// One gesture does one thing. For a moment, a shield lies wherever a stray tap would land: under the finger
// that pressed a control, and over the board when a dialog interrupts play. Being an element, it makes a
// script wait where it stops a finger. Tiles lie above it.
import { signal } from '@preact/signals';

const SECOND_TAP_MS = 400;
const FINGER_RADIUS = 24;
const LATE_TAP_MS = 600;
/** Each late tap or key renews the shield, but only so often: the player may be hammering at a button. */
const MOST_RENEWALS = 4;

/** `data-repeats` marks a control that is meant to be pressed again and again, such as Undo. */
const CONTROL = ':is(button, a, summary, .switch):not([data-repeats], [data-board] *)';

interface Guard {
  readonly areas: readonly DOMRect[];
  readonly ms: number;
  readonly renewals: number;
  readonly onEnd?: () => void;
}

export const guard = signal<Guard | null>(null);
let timer: Animation | undefined;
let pressedShield = false;
let keyIsStale = false;
let lastKey = '';

function raise(next: Guard): void {
  guard.value = next;
  // An animation keeps real time where a script has stopped the page's clock.
  const own = document.head.animate(null, next.ms);
  timer = own;
  own.onfinish = () => timer === own && lower();
}

function lower(): void {
  guard.peek()?.onEnd?.();
  guard.value = null;
}

function renew(): void {
  const now = guard.peek();
  if (now?.renewals) raise({ ...now, renewals: now.renewals - 1 });
}

function targetOf({ target }: Event): Element {
  return target instanceof Element ? target : document.body;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Call it as a dialog opens. If nobody asked for it, it takes no tap over the board and no key for a moment. */
export function guardDialog(dialog: HTMLDialogElement): void {
  keyIsStale = true;
  const boards = [...document.querySelectorAll('[data-board]')];
  const askedFor = guard.peek()?.ms === SECOND_TAP_MS || document.querySelectorAll('dialog[open]').length > 1;
  if (askedFor || boards.length === 0) return;
  const first = document.activeElement as HTMLElement;
  dialog.focus();
  raise({
    areas: boards.map((board) => board.getBoundingClientRect()),
    ms: LATE_TAP_MS,
    renewals: MOST_RENEWALS,
    onEnd: () => document.activeElement === dialog && first.focus(),
  });
}

/** A dialog is cancelled by Escape, and on Android by Back. */
export function isEscapeDown(): boolean {
  return lastKey === 'Escape';
}

function onPointerDown(event: PointerEvent): void {
  const target = targetOf(event);
  pressedShield = target.matches('.shield');
  if (pressedShield) renew();
  // Whoever presses a tile has moved on from the last control.
  else if (target.closest('[data-board]')) lower();
}

function onClick(event: MouseEvent): void {
  const { clientX, clientY, detail } = event;
  const target = targetOf(event);
  const onControl = target.closest(CONTROL) !== null || target.matches('dialog');
  // By where the press began, as the shield may be gone when the finger lifts; or by the system's own count.
  if ((pressedShield && detail > 0) || (onControl && detail === 2)) swallow(event);
  else if (target.closest('[data-board]')) lower();
  else if (onControl) {
    const size = 2 * FINGER_RADIUS;
    const finger = new DOMRect(clientX - FINGER_RADIUS, clientY - FINGER_RADIUS, size, size);
    raise({ areas: detail > 0 ? [finger] : [], ms: SECOND_TAP_MS, renewals: 0 });
  }
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, repeat } = event;
  const target = targetOf(event);
  lastKey = key;
  keyIsStale &&= repeat;
  const pressesAgain =
    repeat && (key === 'Enter' || key === 'Escape') && !target.matches('textarea, [data-repeats]');
  if (keyIsStale || pressesAgain) swallow(event);
  // After a win, Enter means "go on". After a loss it was meant to pause.
  else if (key === 'Enter' && target.matches('dialog:not([data-outcome="lost"])')) lower();
  else renew();
}

export function guardGestures(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('mousedown', (event) => pressedShield && swallow(event), true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
  addEventListener(
    'keyup',
    () => {
      lastKey = '';
    },
    true,
  );
}
