import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { LoadFailed } from './load-failed.tsx';
import { goUp } from './route.ts';

const wantedAhead: (() => Promise<unknown>)[] = [];

/** Gives `null` until the value has come. A component that calls it is drawn again when it does. */
export type Fetched<T> = () => T | 'failed' | null;

/** A value whose code is fetched when it is first asked for, so that the first board waits for none of it. */
export function fetched<T>(load: () => Promise<T>): Fetched<T> {
  const loaded = signal<T | 'failed' | null>(null);
  let asked = false;
  const show = (result: typeof loaded.value): void => {
    loaded.value = result;
  };
  return () => {
    if (!asked) load().then(show, () => show('failed'));
    asked = true;
    return loaded.value;
  };
}

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props & { onClose?: () => void }) => VNode | null {
  const component = fetched(load);
  return (props) => {
    const Loaded = component();
    if (Loaded === 'failed') return <LoadFailed onClose={props.onClose ?? goUp} />;
    return Loaded && <Loaded {...props} />;
  };
}

/**
 * Like `lazy`, but the code is fetched after the first pair, because a game will need it even if the network has gone
 * by then.
 */
export const lazyAhead: typeof lazy = (load) => {
  wantedAhead.push(load);
  return lazy(load);
};

export function loadAhead(): void {
  for (const load of wantedAhead.splice(0)) load().catch(() => {});
}
