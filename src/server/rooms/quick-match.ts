import type { RequestOf } from '../../protocol/api.ts';
import type { Caller } from '../callers.ts';
import { NEW_SKILL, shownRating } from '../ratings.ts';
import { findPlayer } from '../store/players.ts';
import { dropTicket, findOpponent, pairTickets, renewTicket } from '../store/queue.ts';
import type { Database } from '../store/tables.ts';
import type { Directory } from './directory.ts';
import { addBot, newLobby } from './lobby.ts';

class TicketTaken extends Error {}

async function roomWithOpponent(
  db: Database,
  directory: Directory,
  { player, address }: Caller,
): Promise<string | null> {
  const id = await findOpponent(db, player.id, Date.now());
  const opponent = id && (await findPlayer(db, { id }));
  if (!opponent) return null;
  const claimBoth = async (tx: Database, code: string): Promise<void> => {
    if (!(await pairTickets(tx, [player.id, opponent.id], code))) throw new TicketTaken();
  };
  return directory.create(newLobby('quick', [opponent, player]), address, claimBoth).catch((error) => {
    if (error instanceof TicketTaken) return null;
    throw error;
  });
}

/** One turn of a page's search. Gives the code of its room, once there is one. */
export async function quickMatch(
  db: Database,
  directory: Directory,
  caller: Caller,
  want: RequestOf<'quick-match'>['want'],
): Promise<string | null> {
  const { player, address } = caller;
  let code =
    want === 'nothing'
      ? null
      : await renewTicket(db, player.id, player.rating ?? shownRating(NEW_SKILL), Date.now());
  if (want === 'person') code ??= await roomWithOpponent(db, directory, caller);
  if (want !== 'person') await dropTicket(db, player.id, null);
  if (code || want !== 'bot') return code;
  const lobby = newLobby('quick', [player]);
  addBot(lobby, 'normal');
  return directory.create(lobby, address);
}
