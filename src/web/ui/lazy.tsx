import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { LoadFailed } from './load-failed.tsx';
import { goUp } from './route.ts';

const wantedAhead: (() => Promise<unknown>)[] = [];

/** A component whose code is fetched when it is first shown, so that the first board waits for none of it. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props & { onClose?: () => void }) => VNode | null {
  const loaded = signal<ComponentType<Props> | 'failed' | null>(null);
  let asked = false;
  const show = (result: typeof loaded.value): void => {
    loaded.value = result;
  };
  return (props) => {
    if (!asked) load().then(show, () => show('failed'));
    asked = true;
    const Loaded = loaded.value;
    if (Loaded === 'failed') return <LoadFailed onClose={props.onClose ?? goUp} />;
    return Loaded && <Loaded {...props} />;
  };
}

/** For what a game in play will come to need, perhaps after the network has gone. */
export const lazyAhead: typeof lazy = (load) => {
  wantedAhead.push(load);
  return lazy(load);
};

export function loadAhead(): void {
  for (const load of wantedAhead.splice(0)) load().catch(() => {});
}
