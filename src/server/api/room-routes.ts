import { type Answers, ApiError, type RequestOf } from '../../protocol/api.ts';
import { readRoomCode } from '../../protocol/room-code.ts';
import { type Caller, playerIn } from '../callers.ts';
import { LIMITS } from '../limits.ts';
import type { Directory } from '../rooms/directory.ts';
import { newLobby } from '../rooms/lobby.ts';
import { quickMatch } from '../rooms/quick-match.ts';
import type { Store } from '../worker/operations.ts';
import type { RoomRoute } from './routes.ts';
import { Throttle } from './throttle.ts';

type Handlers = { [R in RoomRoute]: (caller: Caller, request: RequestOf<R>) => Promise<Answers[R]> };

export function createRoomRoutes(store: Store, directory: Directory): Handlers {
  const wrongByAddress = new Throttle(LIMITS.wrongCodesPerAddress);
  const wrongByPlayer = new Throttle(LIMITS.wrongCodesPerPlayer);

  return {
    'create-room': async (caller, { kind, options }) => ({
      code: await directory.create(newLobby(kind, [playerIn(kind, caller)], options), caller),
    }),
    async join(caller, { code: typed, watch }) {
      const { id } = caller.player;
      const code = readRoomCode(typed);
      if (!code) throw new ApiError('not-found');
      await store.dropTicket(id, code);
      const reserve = () => directory.join(code, caller, watch);
      // Somebody else's guessing must not keep a player from their own seat.
      if (directory.hasSeat(code, id)) return reserve();
      return wrongByPlayer.limitFailures(id, 'not-found', () =>
        wrongByAddress.limitFailures(caller.address, 'not-found', reserve),
      );
    },
    'quick-match': async (caller, { want }) => ({ code: await quickMatch(store, directory, caller, want) }),
  };
}
