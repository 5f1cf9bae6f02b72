// The database of a site that has been busy for months, and the requests that are hardest on it.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import { Calendar } from '../../src/server/calendar.ts';
import { SQLITE_FILE } from '../../src/server/store/data-folder.ts';
import { startCommand } from '../../tests/support/command.ts';
import { signUp } from '../../tests/support/guests.ts';
import { playBots } from '../../tests/support/matches.ts';

const DAY_MS = 86_400_000;
const REQUEST_GAP_MS = 50;

/** As many players as matches, a tenth of them on today's board. Half the matches are due to be pruned. */
export async function makeOldDatabase(matches) {
  const maker = await startCommand();
  await maker.kill('SIGTERM');
  const record = JSON.stringify(playBots(['hard', 'hard'], {}, 'old').record);
  const now = Date.now();
  // Ids in no order, as real ones are.
  const idOf = (n) => `printf('%012x', (${n}) * 2654435761 % 4294967296)`;
  const endedAt = `${now} - (${matches} - n) * ${Math.floor((180 * DAY_MS) / matches)}`;
  const stored = new DatabaseSync(join(maker.data, SQLITE_FILE), { defensive: false });
  stored.exec(`pragma journal_mode = off; pragma cache_size = -200000; begin;
    create temp table numbers as
      with recursive up(n) as (select 1 union all select n + 1 from up where n < ${matches}) select n from up;
    insert into players (id, token_hash, name, avatar, seen_at, mu, sigma, rated, played, wins, best_combo, streak)
      select ${idOf('n')}, hex(randomblob(32)), 'Ming', n % 12, ${endedAt}, 15 + n % 2000 / 100.0, 5, 2, 2, 1, 5, 0
      from numbers;
    insert into matches select ${idOf('n')}, ${endedAt}, '${record}' from numbers;
    insert into entrants
      select ${idOf('n')}, seat, ${idOf(`(n + seat) % ${matches} + 1`)}, null, ${endedAt}, seat + 1, outcome, 0
      from numbers, (select 0 as seat, 'won' as outcome union select 1, 'lost');
    insert into daily_runs (day, player_id, started_at, ms)
      select '${new Calendar().dayAt(now)}', ${idOf('n')}, ${now}, 60000 + n from numbers where n % 10 = 0;
    commit`);
  stored.close();
  return maker.data;
}

function countOldMatches(data) {
  const stored = new DatabaseSync(join(data, SQLITE_FILE));
  const query = `select count(*) as count from matches where ended_at < ${Date.now() - 89 * DAY_MS}`;
  const [{ count }] = stored.prepare(query).all();
  stored.close();
  return count;
}

/** Twenty requests a second: rankings, and once a second a daily run of 20,000 empty actions. */
export async function prepareRequests({ url, data }) {
  const guests = await signUp(url, 10);
  const { day, record } = await guests[0].call('start-daily');
  const junk = { day, record: { ...record, logs: [{ ...record.logs[0], actions: Array(20_000).fill({}) }] } };
  const before = countOldMatches(data);
  return async (forMs) => {
    const answers = [];
    for (let n = 0; n < forMs / REQUEST_GAP_MS; n++) {
      const guest = guests[n % guests.length];
      answers.push(n % 20 ? guest.call(n % 2 ? 'ranking' : 'daily') : guest.call('finish-daily', junk));
      await sleep(REQUEST_GAP_MS);
    }
    const rankings = (await Promise.all(answers)).filter(({ error }) => !error).length;
    return { rankings, pruned: before - countOldMatches(data) };
  };
}
