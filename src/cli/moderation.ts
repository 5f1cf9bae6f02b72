// The host's commands about players and rooms. A running server follows them within a second or two.

import { cleanName } from '../formats/text.ts';
import { readRoomCode } from '../protocol/room-code.ts';
import { generatedName } from '../server/guest-names.ts';
import { timeOf } from '../server/store/database.ts';
import { changePlayer, latestReports, orderClosing, playersWith } from '../server/store/moderation.ts';
import type { Database, Tables } from '../server/store/tables.ts';
import { withDatabase } from './data.ts';
import { type Flags, UsageError } from './flags.ts';

/** Ids are typed with this prefix, since one that starts with a dash would otherwise be taken for a flag. */
const ID_PREFIX = 'id:';

const label = (id: string, name: string): string => `${ID_PREFIX}${id} ${JSON.stringify(name)}`;

async function findPlayer(db: Database, typed: string): Promise<Tables['players']> {
  const who = cleanName(typed);
  const found = who.startsWith(ID_PREFIX)
    ? await playersWith(db, 'id', who.slice(ID_PREFIX.length))
    : await playersWith(db, 'name', who);
  if (found.length === 1) return found[0];
  if (found.length === 0) throw new UsageError(`There is no player ${JSON.stringify(who)}.`);
  const ids = found.map(({ id }) => ID_PREFIX + id).join(' ');
  throw new UsageError(`Several players have that name. Choose one of: ${ids}`);
}

export async function listReports(flags: Flags): Promise<string> {
  const lines = (await withDatabase(flags, latestReports)).map((report) =>
    [
      `${new Date(report.made_at).toISOString().slice(0, 16)}Z`,
      report.reason.padEnd(8),
      label(report.player_id, report.name),
      `by ${ID_PREFIX}${report.reporter_id}${report.code ? ` in room ${report.code}` : ''}`,
    ].join('  '),
  );
  return lines.join('\n') || 'There are no reports.';
}

export function resetName(flags: Flags, who: string): Promise<string> {
  return withDatabase(flags, async (db) => {
    const player = await findPlayer(db, who);
    const name = generatedName(player);
    await changePlayer(db, player.id, { name, removed_name: player.name }, await timeOf(db));
    return `${label(player.id, player.name)} is now ${JSON.stringify(name)}.`;
  });
}

export function setBanned(flags: Flags, who: string, banned: boolean): Promise<string> {
  return withDatabase(flags, async (db) => {
    const { id, name } = await findPlayer(db, who);
    await changePlayer(db, id, { banned: banned ? 1 : 0 }, await timeOf(db));
    return `${label(id, name)} ${banned ? 'is banned' : 'may play again'}.`;
  });
}

export function closeRoom(flags: Flags, typed: string): Promise<string> {
  return withDatabase(flags, async (db) => {
    const code = readRoomCode(typed);
    if (!code || !(await orderClosing(db, code, await timeOf(db))))
      throw new UsageError(`There is no room ${JSON.stringify(typed)}.`);
    return `Room ${code} is being closed.`;
  });
}
