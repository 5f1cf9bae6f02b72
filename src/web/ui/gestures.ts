// Makes one gesture do one thing. For a moment, a shield lies wherever a stray tap would land: under the finger
// that has just pressed a control, and over the board when a dialog interrupts play. The shield is a real
// element, so test tools wait for it to go before they click.
import { signal } from '@preact/signals';

const SECOND_TAP_MS = 400;
const FINGER_RADIUS = 24;
const LATE_TAP_MS = 600;
/**
 * Each late tap or key keeps the shield up for longer. That has a limit, because the player may be trying to press
 * a button under it.
 */
const MOST_RENEWALS = 4;

/** `data-repeats` marks a control that is meant to be pressed again and again, such as Undo. */
const CONTROL = ':is(button, a, summary, .switch):not([data-repeats], [data-board] *)';

interface Guard {
  readonly areas: readonly DOMRect[];
  readonly ms: number;
  readonly renewals: number;
  /** Tiles usually lie above the shield, so that a quick pick beside a tool is never lost. */
  readonly coversTiles?: boolean;
  readonly onEnd?: () => void;
}

export const guard = signal<Guard | null>(null);
let timer: Animation | undefined;
let pressedShield = false;
let keyIsStale = false;
let lastKey = '';

function raise(next: Guard): void {
  guard.value = next;
  // An empty animation serves as the timer, because it keeps running when a test tool has stopped the page's
  // clock.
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

/**
 * Call this as a dialog opens. If the player did not ask for the dialog, it ignores keys, and taps over the board,
 * for a moment.
 */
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

/** A dialog gets the same `cancel` event from Escape and from Android's Back button, and this tells them apart. */
export function isEscapeDown(): boolean {
  return lastKey === 'Escape';
}

function onPointerDown(event: PointerEvent): void {
  const target = targetOf(event);
  pressedShield = target.matches('.shield');
  if (pressedShield) renew();
  // A player who presses a tile is no longer tapping the last control, so its shield can go.
  else if (target.closest('[data-board]')) lower();
}

function onClick(event: MouseEvent): void {
  const { clientX, clientY, detail } = event;
  const target = targetOf(event);
  const onControl = target.closest(CONTROL) !== null || target.matches('dialog');
  // A click is stray if its press began on the shield, which may have gone since, or if the system counts it as
  // the second of a double click.
  if ((pressedShield && detail > 0) || (onControl && detail === 2)) swallow(event);
  else if (target.closest('[data-board]')) lower();
  else if (onControl) {
    const size = 2 * FINGER_RADIUS;
    const finger = new DOMRect(clientX - FINGER_RADIUS, clientY - FINGER_RADIUS, size, size);
    // A control on another screen or in a dialog may bring tiles under the finger, as Play and Next level do.
    const coversTiles = target.closest('dialog') !== null || !document.querySelector('[data-board]');
    raise({ areas: detail > 0 ? [finger] : [], ms: SECOND_TAP_MS, renewals: 0, coversTiles });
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
  // After a win, Enter means "go on", so it ends the guard. After a loss, the player was probably trying to pause.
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
