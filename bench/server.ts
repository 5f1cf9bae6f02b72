import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres, startRedis } from '../tests/support/services.ts';
import { report } from './report.ts';
import {
  measureWindow,
  playAt,
  playAtRelay,
  probe,
  startGame,
  startTogether,
  withCrowd,
} from './server/load.ts';
import { makeOldDatabase, prepareRequests } from './server/old-database.ts';

const TARGET_MS = 50;

/** The parts share a measurement that more than one of them needs. */
function remembered(measure) {
  const results = new Map();
  return (players) => results.get(players) ?? results.set(players, measure(players)).get(players);
}

const atRelay = remembered(playAtRelay);
const onSqlite = remembered(async (players) => playAt([await startGame()], players));

function reportBeside(relay, what, game, atMost = undefined) {
  console.log(`  ${what}`);
  report('  moves a second', game.rate, '');
  report(`  CPU per move, with deals and results (relay ${relay.cpu.toFixed(0)})`, game.cpu, 'µs');
  report('    against the relay', game.cpu / relay.cpu, '×');
  report(`  acknowledgement, median (relay ${relay.median.toFixed(1)})`, game.median, 'ms');
  report(`  acknowledgement, 99th percentile (relay ${relay.p99.toFixed(1)})`, game.p99, 'ms', { atMost });
}

export const PARTS = {
  async cpu({ players }) {
    const relay = await atRelay(players);
    const servers = [await startGame()];
    await withCrowd(servers, async (crowd) => {
      const empty = await probe(servers, 'collect');
      await startTogether(players / 2, (room) => crowd.enterRoom(servers[0].url, room));
      const game = await measureWindow(servers, crowd);
      const full = await probe(servers, 'collect');
      crowd.leave();
      await sleep(5000);
      const after = await probe(servers, 'collect');
      const each = (bytes) => bytes / players / 1000;
      console.log(`  ${players} players in mid-match, on SQLite`);
      report(
        `  CPU per move, checked and stored, all threads (relay ${relay.cpu.toFixed(0)})`,
        game.cpu,
        'µs',
      );
      report('    against the relay', game.cpu / relay.cpu, '×', { atMost: 2 });
      report('  resident memory per player', each(game.rss - empty.rss), 'KB', { atMost: 100 });
      report('  heap per player', each(full.heapUsed - empty.heapUsed), 'KB');
      report('    still held after the rooms have closed', each(after.heapUsed - empty.heapUsed), 'KB');
    });
  },

  async latency({ players }) {
    reportBeside(await atRelay(players), `${players} players, on SQLite`, await onSqlite(players), TARGET_MS);
  },

  async busy({ players, matches }) {
    const relay = await atRelay(players);
    const server = await startGame([], { data: await makeOldDatabase(matches) });
    const game = await playAt([server], players, await prepareRequests(server));
    reportBeside(relay, `${players} players, on SQLite with ${matches} matches`, game, 100);
    report('  rankings served meanwhile', game.beside.rankings, '');
    report('  matches pruned since the start', game.beside.pruned, '');
  },

  async postgres({ players }) {
    const relay = await atRelay(players);
    const [postgres, redis] = [await startPostgres(), await startRedis()];
    try {
      const alone = await startGame(['--database', await postgres.newDatabase()]);
      reportBeside(
        relay,
        `${players} players, on PostgreSQL with one process`,
        await playAt([alone], players),
      );
      const shared = ['--database', await postgres.newDatabase(), '--redis', redis.url];
      const both = [await startGame(shared), await startGame(shared)];
      reportBeside(relay, `${players} players, on PostgreSQL with two`, await playAt(both, players));
    } finally {
      await Promise.all([postgres.stop(), redis.stop()]);
    }
  },

  /** Three tries, each half as far from the last. */
  async capacity({ players }) {
    let [count, most] = [players, 0];
    for (const step of [players / 2, players / 4, 0]) {
      const { p99 } = await onSqlite(count);
      report(`${count} players, on SQLite: acknowledgement, 99th percentile`, p99, 'ms');
      if (p99 <= TARGET_MS) most = count;
      count += 2 * Math.round((p99 <= TARGET_MS ? step : -step) / 2);
    }
    report(`the most players at which ${TARGET_MS} ms held`, most, '');
    if (most > 0) report("  the relay's 99th percentile with as many", (await atRelay(most)).p99, 'ms');
  },
};

export async function measure(options) {
  for (const part of Object.values(PARTS)) await part(options);
}
