import { type Answers, ApiError, type RequestOf } from '../../protocol/api.ts';
import { readRoomCode } from '../../protocol/room-code.ts';
import { type Caller, personIn } from '../callers.ts';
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
  const wrongByPerson = new Throttle(LIMITS.wrongCodesPerPerson);

  return {
    'create-room': async (caller, { kind, options }) => ({
      code: await directory.create(newLobby(kind, [personIn(kind, caller)], options), caller),
    }),
    async join(caller, { code: typed, watch }) {
      const { id } = caller.person;
      const code = readRoomCode(typed);
      if (!code) throw new ApiError('not-found');
      await store.dropTicket(id, code);
      const reserve = () => directory.join(code, caller, watch);
      try {
        return await wrongByPerson.limitFailures(id, 'not-found', () =>
          wrongByAddress.limitFailures(caller.address, 'not-found', reserve),
        );
      } catch (error) {
        // Someone who already belongs in the room is not guessing, so wrong codes never keep them out of it.
        const limited = error instanceof ApiError && error.code === 'too-many';
        if (limited && (await store.belongsInRoom(code, id))) return reserve();
        throw error;
      }
    },
    'quick-match': async (caller, request) => ({ code: await quickMatch(store, directory, caller, request) }),
  };
}
