import { MIDDLING_RIVAL } from '../../game/match/rivals.ts';
import type { RequestOf } from '../../protocol/api.ts';
import { type Caller, personIn } from '../callers.ts';
import type { Store } from '../worker/operations.ts';
import type { Directory } from './directory.ts';
import { addBot, newLobby } from './lobby.ts';

/** A page that is looking for a match calls this every second. It gives the room's code once there is one. */
export async function quickMatch(
  store: Store,
  directory: Directory,
  caller: Caller,
  { want, rival = MIDDLING_RIVAL }: RequestOf<'quick-match'>,
): Promise<string | null> {
  const self = personIn('quick', caller);
  const { code, opponentId } = want === 'nothing' ? {} : await store.takeQueueTurn(self, want === 'person');
  if (code) return code;
  if (want === 'person') {
    const opponent = opponentId && (await store.findAccount({ id: opponentId }));
    if (!opponent) return null;
    return directory.createForTickets(newLobby('quick', [personIn('quick', opponent), self]), caller);
  }
  await store.dropTicket(self.id, null);
  if (want === 'nothing') return null;
  const lobby = newLobby('quick', [self]);
  addBot(lobby, rival);
  return directory.create(lobby, caller);
}
