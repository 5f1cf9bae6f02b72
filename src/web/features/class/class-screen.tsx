import type { VNode } from 'preact';
import type { RoomView } from '../../../protocol/messages.ts';
import type { JoinedRoom } from '../../net/joined-room.ts';
import { lazy } from '../../ui/lazy.tsx';
import { PupilLobby, PupilMatch } from './pupil.tsx';

const Projector = lazy(async () => (await import('./projector.tsx')).Projector);

export function ClassScreen({ joined, room }: { joined: JoinedRoom; room: RoomView }): VNode {
  const match = joined.match.value;
  if (joined.leads) return <Projector joined={joined} room={room} />;
  return match ? (
    <PupilMatch key={match.round} joined={joined} match={match} />
  ) : (
    <PupilLobby joined={joined} room={room} />
  );
}
