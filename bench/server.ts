import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, startCommand } from '../tests/support/command.ts';
import { gatherAtRelay, gatherInRooms } from './crowd.ts';
import { percentile, report } from './report.ts';

/** Matches start over this long, and last 31 s. In between, every player is playing. */
const STAGGER_MS = 8000;
const STEADY = { fromMs: 12_500, forMs: 17_000 };

function probe({ child }, request = 'read') {
  return new Promise((done) => {
    const listen = (text) => {
      const found = text.match(/^probe (.*)$/m);
      if (!found) return;
      child.stdout.off('data', listen);
      done({ ...JSON.parse(found[1]), at: performance.now() });
    };
    child.stdout.on('data', listen);
    child.stdin.write(`${request}\n`);
  });
}

async function underLoad(program, gather, playerCount) {
  const command = [process.execPath, '--expose-gc', '--import', './bench/probe.js', program];
  const server = await startCommand(['--trust-proxy', '--log-level', 'warn'], { command });
  try {
    const acknowledged = [];
    const empty = await probe(server, 'collect');
    const rooms = await gather(server.url, playerCount / 2, acknowledged);
    const seated = await probe(server, 'collect');
    const playing = Promise.all(
      rooms.map(({ play }, index) => sleep((index * STAGGER_MS) / rooms.length).then(play)),
    );
    await sleep(STEADY.fromMs);
    const from = await probe(server);
    await sleep(STEADY.forMs);
    const to = await probe(server);
    await playing;
    await sleep(500);
    const [ended, full] = [await probe(server), await probe(server, 'collect')];
    const players = rooms.flatMap((room) => room.players);
    if (program === CLI) for (const player of players) player.send({ type: 'leave' });
    await sleep(program === CLI ? 12_000 : 0);
    for (const { socket } of players) socket.terminate();
    const after = await probe(server, 'collect');
    const steady = acknowledged.filter(({ at }) => at >= from.at && at <= to.at).map(({ ms }) => ms);
    const each = (bytes) => bytes / playerCount / 1000;
    return {
      rate: steady.length / playerCount / ((to.at - from.at) / 1000),
      cpu: (to.cpu - from.cpu) / steady.length,
      wholeCpu: (ended.cpu - seated.cpu) / acknowledged.length,
      p99: percentile(steady, 0.99),
      resident: each(to.rss - empty.rss),
      heap: each(full.heapUsed - empty.heapUsed),
      heapAfter: each(after.heapUsed - empty.heapUsed),
    };
  } finally {
    await server.stop();
  }
}

export async function measure() {
  const relay = await underLoad('bench/relay.js', gatherAtRelay, 2000);
  const large = await underLoad(CLI, gatherInRooms, 2000);
  const small = await underLoad(CLI, gatherInRooms, 200);
  report('2,000 players: moves acknowledged, per player and second', large.rate, '');
  report('CPU per move, the bare relay', relay.cpu, 'µs');
  report('CPU per move, the game', large.cpu, 'µs');
  report('  against the relay', large.cpu / relay.cpu, '×', { atMost: 2 });
  report('  with the deal and the stored result shared over the moves', large.wholeCpu / relay.wholeCpu, '×');
  report('acknowledgement, 99th percentile', large.p99, 'ms', { atMost: 50 });
  report('resident memory per player', large.resident, 'KB', { atMost: 100 });
  report('heap per player', large.heap, 'KB');
  report('  still held after the rooms have closed', large.heapAfter, 'KB');
  report('CPU per move at 2,000 players against 200', large.cpu / small.cpu, '×', { atMost: 1 });
  report('resident memory per player at 2,000 against 200', large.resident / small.resident, '×', {
    atMost: 1,
  });
}
