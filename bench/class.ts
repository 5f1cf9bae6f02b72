// Sixty pupils behind one address join a class and race, with the page's own room logic.
import { setTimeout as sleep } from 'node:timers/promises';
import { BUILT_IN_DECKS } from '../src/content/decks/built-in.ts';
import { MAX_CARDS, MAX_FACE_LENGTH } from '../src/content/decks/deck.ts';
import { CHANNEL } from '../src/protocol/messages.ts';
import { NO_DECK, partsOf } from '../src/web/features/class/deck-parts.ts';
import { startCommand } from '../tests/support/command.ts';
import { Guest, sendEveryoneHome, signUp, until } from '../tests/support/guests.ts';
import { openLine } from '../tests/support/line.ts';
import { percentile, report } from './report.ts';

const PUPILS = 60;
/** Far quicker than a real class, both in scanning and in playing. */
const ARRIVALS_MS = 10_000;
const MOVE_GAP_MS = 1000 / 1.5;

/** Each has a relay of their own, which counts every byte that they are sent. */
async function arrive(url, code, number) {
  await sleep((number * ARRIVALS_MS) / PUPILS);
  const line = await openLine(url);
  const pupil = await Guest.signUp(line.url);
  const joined = await pupil.join(code);
  const name = `同学 ${number + 1}`;
  const checked = await pupil.call('check-name', { name });
  pupil.send({ type: 'rename', id: pupil.id, name });
  return { pupil, line, refused: [joined, checked].some((answer) => answer?.error) };
}

/** The time from each pair to its acknowledgement. */
async function race({ pupil }) {
  const waits = [];
  const sentAt = new Map();
  const { client } = pupil;
  const receive = client.receive;
  client.receive = (message, now) => {
    for (const { seq } of message.actions ?? []) if (sentAt.has(seq)) waits.push(now - sentAt.get(seq));
    receive.call(client, message, now);
  };
  await sleep(Math.random() * MOVE_GAP_MS);
  for (let moves = 0; !pupil.match.standings && moves < 200; moves++) {
    const at = performance.now();
    if (pupil.take()) sentAt.set(client.follower.unconfirmed.at(-1).seq, at);
    await sleep(MOVE_GAP_MS);
  }
  client.receive = receive;
  return waits;
}

async function playRound(what, deck, host, arrived) {
  const [from, before] = [performance.now(), arrived.map(({ line }) => line.bytes)];
  const round = (host.client.progress?.round ?? 0) + 1;
  for (const part of partsOf(deck)) host.send(part);
  host.send({ type: 'ready', ready: true });
  await until(() => arrived.every(({ pupil }) => pupil.client.round === round && pupil.running));
  const waits = (await Promise.all(arrived.map(race))).flat();
  await until(() => host.client.progress.over);
  const most = Math.max(...arrived.map(({ line }, index) => line.bytes - before[index]));
  report(`${what}: pupils who finished`, host.client.progress.finished, '', { atLeast: PUPILS });
  report('  acknowledgement, 99th percentile', percentile(waits, 0.99), 'ms', { atMost: 50 });
  report('  sent to a pupil each second, at most', most / (performance.now() - from), 'KB', { atMost: 5 });
}

/** The largest deck that a class takes, of the faces that take longest to fit: many short words. */
function slowestDeck() {
  const face = (side, card) => `${side}${card} ${'a b c d e f g h i j '.repeat(3)}`.slice(0, MAX_FACE_LENGTH);
  const cards = Array.from({ length: MAX_CARDS }, (_, card) => ({
    front: face('q', card),
    back: face('a', card),
  }));
  return { name: '', cards };
}

/** One host starts and ends a class as often as the limits allow, while a player in another room times pings. */
async function dealing() {
  const server = await startCommand(['--log-level', 'warn']);
  try {
    const [host, pupil, other] = await signUp(server.url, 3);
    const { code } = await host.call('create-room', { kind: 'class' });
    for (const guest of [host, pupil]) await guest.join(code);
    await other.join((await other.call('create-room', { kind: 'private' })).code);
    for (const part of partsOf(slowestDeck())) host.send(part);
    await until(() => host.client.view.deck);
    const ping = async () => {
      const from = performance.now();
      const answered = new Promise((done) => other.socket.onMessage(CHANNEL, done));
      other.send({ type: 'ping' });
      await answered;
      return performance.now() - from;
    };
    const longestPingIn = async (ms) => {
      let longest = 0;
      for (const end = performance.now() + ms; performance.now() < end; await sleep(40))
        longest = Math.max(longest, await ping());
      return longest;
    };
    const quiet = await longestPingIn(5000);
    for (const gapMs of [0, 170]) {
      const longest = longestPingIn(7000);
      for (let round = 0; round < 14; round++) {
        for (const message of [{ type: 'ready', ready: true }, { type: 'end-match' }]) {
          host.send(message);
          if (gapMs) await sleep(gapMs);
        }
      }
      const what = `500 long cards started 14 times ${gapMs ? 'over 5 s' : 'at once'}: another room's longest wait`;
      report(what, await longest, 'ms');
      report(
        `  against its longest when all is quiet (${quiet.toFixed(0)} ms)`,
        (await longest) / quiet,
        '×',
      );
      await sleep(3000);
    }
  } finally {
    sendEveryoneHome();
    await server.stop();
  }
}

async function lesson() {
  const server = await startCommand(['--log-level', 'warn']);
  let arrived = [];
  try {
    const host = await Guest.signUp(server.url);
    const { code } = await host.call('create-room', { kind: 'class' });
    await host.join(code);
    const from = performance.now();
    arrived = await Promise.all(
      Array.from({ length: PUPILS }, (_, number) => arrive(server.url, code, number)),
    );
    await until(() => host.client.view.seats.length === PUPILS);
    const ms = performance.now() - from;
    report('60 pupils at one address, arriving over 10 s: all in after', ms / 1000, 's', { atMost: 60 });
    report('  refused', arrived.filter(({ refused }) => refused).length, '', { atMost: 0 });
    report(
      '  sent to a pupil each second, at most',
      Math.max(...arrived.map(({ line }) => line.bytes)) / ms,
      'KB',
      { atMost: 5 },
    );
    await playRound('on tiles', NO_DECK, host, arrived);
    await playRound('on 45 cards', { name: '', cards: BUILT_IN_DECKS['sums-10'].cards }, host, arrived);
  } finally {
    sendEveryoneHome();
    await server.stop();
    for (const { line } of arrived) line.close();
  }
}

export const PARTS = { lesson, dealing };

export async function measure() {
  for (const part of Object.values(PARTS)) await part();
}
