// The way into online play. The service worker leaves out the file that is built from here.
import type { VNode } from 'preact';
import { ClassScreen } from '../features/class/class-screen.tsx';
import { RoomScreen } from '../features/room/room-screen.tsx';

export { Hub } from '../features/hub/hub.tsx';

export function Room({ rest }: { rest: string }): VNode {
  return <RoomScreen rest={rest} Class={ClassScreen} />;
}
