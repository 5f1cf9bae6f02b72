import { useEffect, useState } from 'preact/hooks';
import type { MatchOptions } from '../../game/match/actions.ts';
import { fitted } from '../../game/match/deal.ts';
import type { RoomView } from '../../protocol/messages.ts';
import type { Choosing } from '../match/board-pickers.tsx';
import type { JoinedRoom } from '../net/joined-room.ts';

/** The host's choice shows at once, and a second one builds on it before the server has answered. */
export function useOptions(joined: JoinedRoom, room: RoomView): Choosing {
  const [asked, setAsked] = useState<MatchOptions | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(null), 2000);
    return () => clearTimeout(timer);
  }, [asked]);
  const options = asked ?? room.options;
  const change = (changed: Partial<MatchOptions>): void => {
    const next = fitted({ ...options, ...changed });
    setAsked(next);
    joined.send({ type: 'options', options: next });
  };
  return { options, change, disabled: room.hostId !== joined.playerId };
}
