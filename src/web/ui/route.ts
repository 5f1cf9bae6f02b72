// The browser's history mirrors where the player is, not where they have been: an entry for each screen from
// the first down to this one, and one for each dialog that can be closed. So Back is always one step up.
import { signal } from '@preact/signals';

const fromAddress = (): string => location.hash.slice(1) || '/';

/** The part of the address after `#`, so that one build serves any path of any host. */
export const route = signal(fromAddress());

let closers: readonly (() => void)[] = [];
/** How many of the game's entries lie before the current one. */
let depth: number = history.state?.depth ?? 0;
let rewinding = false;

function above(path: string): string {
  if (/^\/room\//i.test(path)) return '/online';
  if (/^\/whiteboard\/*$/i.test(path)) return '/decks';
  if (/^\/(daily|sprint|free|rivals)\/*$/i.test(path)) return '/more';
  if (/^\/progress\/*$/i.test(path)) return '/journey';
  if (/^\/(challenge|stars)\//i.test(path)) return '/';
  return path.replace(/\/*[^/]*\/*$/, '') || '/';
}

function trailTo(path: string): string[] {
  return path === '/' ? [path] : [...trailTo(above(path)), path];
}

function mirror(): void {
  if (rewinding) return;
  const trail = [...trailTo(route.peek()), ...closers.map(() => route.peek())];
  const surplus = depth - (trail.length - 1);
  const path = trail[Math.min(depth, trail.length - 1)];
  history.replaceState({ depth }, '', path === fromAddress() ? undefined : `#${path}`);
  while (depth < trail.length - 1) history.pushState({ depth: ++depth }, '', `#${trail[depth]}`);
  rewinding = surplus > 0;
  if (rewinding) history.go(-surplus);
}

/** The history is updated after the render that a change causes, because that render may open or close dialogs. */
const mirrorSoon = (): void => queueMicrotask(mirror);

export function goTo(path: string): void {
  route.value = path;
  mirrorSoon();
}

/** Goes to the screen above this one: `/free/play` leads to `/free`, and a room to `/online`. */
export function goUp(): void {
  goTo(above(route.peek()));
}

/** Makes Back call `close` in place of going up, until the function that it returns is called. */
export function closeOnBack(close: () => void): () => void {
  closers = [...closers, close];
  mirrorSoon();
  return () => {
    closers = closers.filter((other) => other !== close);
    mirrorSoon();
  };
}

/** The whole address of a route, to send to somebody. */
export function linkTo(path: string): string {
  return `${location.origin}${location.pathname}#${path}`;
}

addEventListener('popstate', ({ state }) => {
  const from = depth;
  // An address that was typed, or reached by a link, has no state. The browser has added an entry for it, unless
  // it is the address that was already open.
  depth = state?.depth ?? (fromAddress() === route.peek() ? from : from + 1);
  const close = closers.at(-1);
  if (depth >= from) route.value = fromAddress();
  else if (!rewinding && close && depth === from - 1) {
    closers = closers.slice(0, -1);
    close();
  } else if (!rewinding) route.value = trailTo(route.peek()).at(depth) ?? above(route.peek());
  rewinding = false;
  mirrorSoon();
});
mirror();
