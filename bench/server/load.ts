// One measurement: a crowd plays at some processes, which are asked for their CPU time before and after.
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, startCommand } from '../../tests/support/command.ts';
import { percentile } from '../report.ts';
import { Crowd, LEAD_IN_MS, MATCH_MS } from './crowd.ts';

const ARRIVING_AT_ONCE = 16;
const TOGETHER_WITHIN_MS = 3000;
const WARM_UP_MS = 3000;
const WINDOW_MS = 12_000;

function startProbed(program, flags, options = {}) {
  const command = [process.execPath, '--expose-gc', '--import', './bench/server/probe.js', program];
  return startCommand(['--trust-proxy', '--log-level', 'warn', ...flags], { command, ...options });
}

export const startGame = (flags = [], options = {}) => startProbed(CLI, flags, options);

function probeOne({ child }, request) {
  return new Promise((done) => {
    const listen = (text) => {
      const found = text.match(/^probe (.*)$/m);
      if (!found) return;
      child.stdout.off('data', listen);
      done(JSON.parse(found[1]));
    };
    child.stdout.on('data', listen);
    child.stdin.write(`${request}\n`);
  });
}

/** CPU time in µs and memory in bytes, over all the processes. `collect` collects garbage first. */
export async function probe(servers, request = 'read') {
  const readings = await Promise.all(servers.map((server) => probeOne(server, request)));
  const total = (name) => readings.reduce((sum, reading) => sum + reading[name], 0);
  return { cpu: total('cpu'), rss: total('rss'), heapUsed: total('heapUsed'), at: performance.now() };
}

/** Calls `act` for each number below `count`, a few at a time, and evenly over at least `overMs`. */
async function spread(count, overMs, act) {
  const start = performance.now();
  let next = 0;
  const work = async () => {
    for (let index = next++; index < count; index = next++) {
      await sleep(start + (index * overMs) / count - performance.now());
      await act(index);
    }
  };
  await Promise.all(Array.from({ length: ARRIVING_AT_ONCE }, work));
}

/** All matches begin together, so that none begins or ends while they are measured. */
export async function startTogether(rooms, enter) {
  const starts = [];
  await spread(rooms, 0, async (room) => starts.push(await enter(room)));
  await spread(rooms, TOGETHER_WITHIN_MS, (room) => starts[room]());
  await sleep(LEAD_IN_MS + WARM_UP_MS);
}

/** Rooms open over the length of a match, so that matches end and begin all the time, as on a real server. */
function startInTurn(rooms, enter) {
  return spread(rooms, MATCH_MS, async (room) => (await enter(room))());
}

/** `meanwhile` is given the window's length, and runs beside it. */
export async function measureWindow(servers, crowd, meanwhile = async (_ms) => {}) {
  const from = await probe(servers);
  crowd.waits = [];
  const beside = meanwhile(WINDOW_MS);
  await sleep(WINDOW_MS);
  const moves = crowd.waits.length;
  // A server that has stalled must not look fast for what it has left unanswered.
  const waits = [...crowd.waits, ...crowd.unanswered];
  const to = await probe(servers);
  if (crowd.dropped > 0) throw new Error(`${crowd.dropped} players lost their connection.`);
  return {
    rate: moves / (WINDOW_MS / 1000),
    cpu: (to.cpu - from.cpu) / moves,
    median: percentile(waits, 0.5),
    p99: percentile(waits, 0.99),
    rss: to.rss,
    beside: await beside,
  };
}

/** Stops the servers afterwards, whatever happens. */
export async function withCrowd(servers, use) {
  const crowd = new Crowd();
  try {
    return await use(crowd);
  } finally {
    crowd.hangUp();
    await Promise.all(servers.map((server) => server.stop()));
  }
}

/** Matches and rematches, with their rooms shared out over the servers. */
export function playAt(servers, players, meanwhile = undefined) {
  return withCrowd(servers, async (crowd) => {
    await startInTurn(players / 2, (room) => crowd.enterRoom(servers[room % servers.length].url, room));
    return measureWindow(servers, crowd, meanwhile);
  });
}

export async function playAtRelay(players) {
  const relay = await startProbed('bench/server/relay.js', []);
  return withCrowd([relay], async (crowd) => {
    await startTogether(players / 2, (room) => crowd.enterRelay(relay.url, room));
    return measureWindow([relay], crowd);
  });
}
