// The way into online play. The service worker leaves out the file that is built from here.
import type { VNode } from 'preact';
import { ClassScreen } from '../features/class/class-screen.tsx';
import { Hub } from '../features/hub/hub.tsx';
import { RoomScreen } from '../features/room/room-screen.tsx';
import { idsIn } from '../storage/store.ts';
import { lazy } from '../ui/lazy.tsx';

const KeptResultsButton = lazy(
  async () => (await import('../features/class/kept-results.tsx')).KeptResultsButton,
);

export function Online(): VNode {
  return <Hub>{idsIn('class-result').length > 0 && <KeptResultsButton look="across" />}</Hub>;
}

export function Room({ rest }: { rest: string }): VNode {
  return <RoomScreen rest={rest} Class={ClassScreen} />;
}
