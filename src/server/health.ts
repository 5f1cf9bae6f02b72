import { setTimeout as sleep } from 'node:timers/promises';
import type { Journal } from './journal/journal.ts';
import { HOW_TO_RESTORE } from './store/damage.ts';
import type { StoreThreads } from './worker/threads.ts';

const ANSWER_WITHIN_MS = 2000;

/** Says what keeps this process from doing its job, or gives `null` if nothing does. */
export async function troubleWith(journal: Journal, threads: StoreThreads): Promise<string | null> {
  if (journal.down) return 'the database is not taking writes';
  const reads = await Promise.race([
    threads.queries.readOnePlayer().then(
      () => true,
      () => false,
    ),
    sleep(ANSWER_WITHIN_MS, false),
  ]);
  if (threads.damaged) return `the database is damaged. ${HOW_TO_RESTORE}`;
  if (!reads) return 'players cannot be read from the database';
  return journal.roomsHeld > 0 ? `rooms that cannot be stored: ${journal.roomsHeld}. The log says why` : null;
}
