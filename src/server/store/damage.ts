export const HOW_TO_RESTORE =
  'Keep the damaged one, and restore a backup as "Backup and restore" in docs/hosting.md says';

/** SQLite's words for a damaged file. The driver gives no error code when a query that reads rows fails. */
export const SQLITE_CORRUPT = 'database disk image is malformed';
const SQLITE_MESSAGES = [SQLITE_CORRUPT, 'file is not a database', 'malformed database schema'];
const POSTGRES_CODES = ['XX001', 'XX002'];

export function isDamage({ code = '', message }: { code?: string; message: string }): boolean {
  return POSTGRES_CODES.includes(code) || SQLITE_MESSAGES.some((words) => message.includes(words));
}
