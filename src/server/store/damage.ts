export const HOW_TO_RESTORE =
  'Keep the damaged one, and restore a backup as "Backup and restore" in docs/hosting.md says';

/** By SQLite's codes and PostgreSQL's. */
export function isDamage({ code }: { code?: string }): boolean {
  return /^(SQLITE_(CORRUPT|NOTADB)|XX00[12])/.test(code ?? '');
}
