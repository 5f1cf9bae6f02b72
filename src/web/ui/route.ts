import { signal } from '@preact/signals';

const fromAddress = (): string => location.hash.slice(1) || '/';

/** The part of the address after `#`, so that one build serves any path of any host. */
export const route = signal(fromAddress());

addEventListener('hashchange', () => {
  route.value = fromAddress();
});

/** With `replace`, the Back button skips the screen being left. */
export function goTo(path: string, replace = false): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', `#${path}`);
  route.value = path;
}

/** The whole address of a route, to send to somebody. */
export function linkTo(path: string): string {
  return `${location.origin}${location.pathname}#${path}`;
}
