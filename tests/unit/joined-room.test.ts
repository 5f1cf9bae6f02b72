// The page's connection, joined room and online match, against the real room. Only the socket and time are made up.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DEFAULT_OPTIONS } from '../../src/game/match/actions.ts';
import { newDevice, takeAPair } from '../support/device.ts';
import { nextTake } from '../support/matches.ts';
import { Simulation } from '../support/simulation.ts';

const CODE = 'BCDFGH';
const STEP_MS = 50;

const sdk = vi.hoisted(() => ({ openSocket: null }));
vi.mock('@colyseus/sdk', () => ({
  Client: class {
    consumeSeatReservation = async () => sdk.openSocket();
  },
}));

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Lets the page's sockets reach the simulated room. `line` breaks them, and counts the attempts to join. */
function plugIn(page) {
  const line = { silent: false, refusal: null, joins: 0, socket: null };
  page.client = { tick() {}, receive: (message) => line.silent || line.socket?.hear?.(message) };
  vi.stubGlobal('fetch', async (_, { body }) => {
    line.joins++;
    line.watch = JSON.parse(body).watch;
    if (line.silent) throw new TypeError('Failed to fetch');
    return {
      ok: !line.refusal,
      json: async () => (line.refusal ? { error: line.refusal } : { address: '/' }),
    };
  });
  sdk.openSocket = () => {
    const socket = {
      reconnection: {},
      connection: { isOpen: true, close: () => line.socket === socket && page.drop() },
      sendBytes(_, bytes) {
        const message = JSON.parse(new TextDecoder().decode(bytes));
        if (!line.silent) page.send(message);
      },
      onMessage: (_, hear) => Object.assign(socket, { hear }),
      onLeave: (leave) => Object.assign(socket, { leave }),
      removeAllListeners: () => Object.assign(socket, { hear: null, leave: null }),
    };
    line.socket = socket;
    page.connect(line.watch);
    return socket;
  };
  return line;
}

/** Ann's real page in a room whose host is Bo. */
async function annInRoom(options = {}) {
  const world = new Simulation('joined');
  const bo = world.page('bo').connect();
  const line = plugIn(world.page('ann'));
  const device = newDevice({ 'lianliankan.identity': JSON.stringify({ version: 1, token: 'A'.repeat(20) }) });
  const run = async (ms) => {
    for (let passed = 0; passed < ms; passed += STEP_MS) {
      world.run(STEP_MS);
      await vi.advanceTimersByTimeAsync(STEP_MS);
    }
  };
  const open = async () => {
    device.tab = await device.openTab();
    const { JoinedRoom } = await import('../../src/web/net/joined-room.ts');
    const joined = new JoinedRoom(CODE, 'ann');
    await run(300);
    return joined;
  };
  bo.send({ type: 'options', options: { ...DEFAULT_OPTIONS, size: 'tiny', ...options } });
  const joined = await open();
  const start = async () => {
    joined.send({ type: 'ready', ready: true });
    await run(200);
    bo.send({ type: 'ready', ready: true });
    await run(3500);
    return joined.match.value;
  };
  const boTakes = async (pairs) => {
    for (let pair = 0; pair < pairs; pair++) {
      bo.client.play(nextTake(bo.client.follower.mine), world.now);
      await run(200);
    }
  };
  const pairsOfAnn = () => bo.client.follower.confirmed.players[1].pairs;
  return {
    world,
    bo,
    line,
    device,
    joined,
    state: joined.connection.state,
    run,
    open,
    start,
    boTakes,
    pairsOfAnn,
  };
}

describe('the connection', () => {
  test('stays on one socket through a quiet minute', async () => {
    const { state, line, run } = await annInRoom();
    const seen = new Set();
    state.subscribe((value) => seen.add(value));
    await run(60_000);
    expect([[...seen], line.joins]).toEqual([['online'], 1]);
  });

  test('notices a line that has gone silent, keeps trying, and comes back by itself', async () => {
    const { state, line, run } = await annInRoom();
    line.silent = true;
    await run(4000);
    expect([state.value, line.joins]).toEqual(['lost', 1]);
    await run(8000);
    expect(line.joins).toBeGreaterThan(3);
    line.silent = false;
    await run(1500);
    expect(state.value).toBe('online');
  });

  test.each([
    ['unavailable', 'online'],
    ['too-many', 'online'],
    ['not-found', { ended: 'not-found' }],
    ['kicked', { ended: 'kicked' }],
  ])('after a closed socket and the refusal “%s”, is %j', async (refusal, expected) => {
    const { state, line, run } = await annInRoom();
    line.refusal = refusal;
    line.socket.leave();
    await run(3000);
    line.refusal = null;
    await run(3000);
    expect(state.value).toEqual(expected);
  });

  test('does not take the room back from a second tab', async () => {
    const { state, line, run } = await annInRoom();
    line.socket.hear({ type: 'dismissed', reason: 'replaced' });
    await run(10_000);
    expect([state.value, line.joins]).toEqual([{ ended: 'replaced' }, 1]);
  });
});

describe('the joined room', () => {
  test('gives up its seat on leaving the lobby, even if the network is down just then', async () => {
    const { joined, bo, line, run } = await annInRoom();
    expect([joined.seat.id, joined.manages]).toEqual(['ann', false]);
    line.silent = true;
    joined.end();
    await run(2000);
    expect(bo.client.view.seats).toHaveLength(2);
    line.silent = false;
    await run(8000);
    expect(bo.client.view.seats).toHaveLength(1);
  });

  test('keeps its seat in a match, and a pair that was never sent reaches the room from the next page', async () => {
    const { joined, line, run, open, start, pairsOfAnn } = await annInRoom();
    const match = await start();
    line.silent = true;
    takeAPair(match.session);
    joined.end();
    await run(1000);
    expect(pairsOfAnn()).toBe(0);
    line.silent = false;
    const next = await open();
    expect([pairsOfAnn(), next.playing, next.match.value.play.tilesLeft]).toEqual([1, true, 14]);
  });

  test.each(['trying again', 'a reload'])('takes a free seat when let back in, by %s', async (how) => {
    const { joined, bo, line, run, open } = await annInRoom();
    bo.send({ type: 'kick', id: 'ann' });
    await run(300);
    line.socket.hear({ type: 'dismissed', reason: 'kicked' });
    bo.send({ type: 'undo-kick' });
    await run(300);
    await (how === 'a reload' ? open() : joined.connection.join());
    await run(300);
    expect(bo.client.view.seats.map(({ id }) => id)).toEqual(['bo', 'ann']);
  });

  test('stays a watcher by choice, through a reload', async () => {
    const { joined, bo, run, open } = await annInRoom();
    joined.send({ type: 'seat', seated: false });
    await run(300);
    joined.connection.close();
    await open();
    expect(bo.client.view.watchers.map(({ id }) => id)).toEqual(['ann']);
  });

  test('shows a reset name in the open match, its result and old chat, and tells only its owner', async () => {
    const { world, bo, joined, device, run, start } = await annInRoom();
    const match = await start();
    bo.send({ type: 'phrase', phrase: 'hello' });
    const afterReset = async (id, name) => {
      world.room.resetName({ id, name }, world.now);
      await run(300);
      const told = device.tab.notices.value.some(({ text }) => text.includes(`“${name}”`));
      return [
        ...match.deal.players.map((player) => player.name),
        joined.people.nameOf(joined.chat.lines[0].from),
        told,
      ];
    };
    await run(300);
    expect(await afterReset('ann', 'Calm Fox')).toEqual(['bo', 'Calm Fox', 'bo', true]);
    bo.send({ type: 'leave' });
    await run(300);
    expect(await afterReset('bo', 'Shy Cat')).toEqual(['Shy Cat', 'Calm Fox', 'Shy Cat', false]);
    expect([joined.match.value === match, match.over]).toEqual([true, true]);
  });

  test('can still name an opponent who has left, for a report, also after a reload', async () => {
    const { bo, joined, run, open, start } = await annInRoom();
    await start();
    bo.send({ type: 'leave' });
    await run(300);
    joined.connection.close();
    for (const { people } of [joined, await open()])
      expect(people.all.value.map(({ id }) => id)).toEqual(['ann', 'bo']);
  });

  test('shows a result again after a reload, until it has been put away', async () => {
    const { joined, open, start, boTakes } = await annInRoom();
    await start();
    await boTakes(8);
    joined.connection.close();
    const second = await open();
    expect(second.match.value.over).toBe(true);
    second.putMatchAway();
    second.connection.close();
    expect((await open()).match.value).toBeNull();
  });
});

describe('the online match', () => {
  test('shows the player’s pair before the room has it, and a rival’s when it comes', async () => {
    const { run, start, boTakes, pairsOfAnn } = await annInRoom();
    const match = await start();
    const tilesLeft = () => match.seats.value.map(({ play }) => play.tilesLeft);
    takeAPair(match.session);
    expect([tilesLeft(), match.session.play.value.tilesLeft, pairsOfAnn()]).toEqual([[16, 14], 14, 0]);
    await boTakes(2);
    await run(200);
    expect([tilesLeft(), pairsOfAnn(), match.target, match.pausable]).toEqual([[12, 14], 1, 0, false]);
  });

  test('holds the player’s clock while the connection is lost', async () => {
    const { line, run, start } = await annInRoom();
    const { session } = await start();
    line.silent = true;
    await run(4000);
    const held = session.seconds.value;
    await run(10_000);
    expect([held > 25, session.seconds.value]).toEqual([true, held]);
  });

  test('on a shared board, passes the selection on, and does not count a pair that a rival took first', async () => {
    const { world, bo, run, start, pairsOfAnn } = await annInRoom({ format: 'grab' });
    const match = await start();
    const move = nextTake(match.mine);
    match.session.pick(move.tiles[0]);
    await run(300);
    expect(bo.client.selections[1]).toBe(move.tiles[0]);
    bo.client.play(move, world.now);
    match.session.pick(move.tiles[1]);
    expect(match.mine.player.pairs).toBe(1);
    await run(300);
    expect([match.mine.player.pairs, pairsOfAnn(), match.play.tilesLeft]).toEqual([0, 0, 14]);
  });

  test('lets a player who has finished watch another’s board', async () => {
    const { run, start, boTakes } = await annInRoom({ format: 'everyone-finishes' });
    const match = await start();
    await boTakes(1);
    for (let pair = 0; pair < 8; pair++) {
      takeAPair(match.session);
      await run(200);
    }
    match.follow(0);
    expect([match.over, match.watched, match.session.play.value.tilesLeft]).toEqual([false, true, 14]);
  });
});
