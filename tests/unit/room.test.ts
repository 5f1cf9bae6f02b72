import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { DEFAULT_OPTIONS } from '../../src/game/match/actions.ts';
import { ROOM_FORMATS } from '../../src/game/match/formats.ts';
import { ITEMS } from '../../src/game/match/items.ts';
import { msLeft } from '../../src/game/match/seat.ts';
import { clientMessageSchema } from '../../src/protocol/messages.ts';
import '../support/boards.ts';
import { nextTake } from '../support/matches.ts';
import { roomOf, Simulation } from '../support/simulation.ts';

test('only the host sets options, adds bots and kicks; whoever is kicked stays out until let back', () => {
  const {
    world,
    pages: [ann, bo, cy],
    act,
    view,
  } = roomOf(['ann', 'bo', 'cy']);
  const requests = [
    { type: 'options', options: { ...DEFAULT_OPTIONS, size: 'hard' } },
    { type: 'add-bot', rival: 'turtle' },
    { type: 'kick', id: 'bo' },
  ];
  const summary = () => [view(cy).options.size, ...view(cy).seats.map(({ id }) => id)];
  for (const request of requests) act(cy, request);
  expect(summary()).toEqual(['easy', 'ann', 'bo', 'cy']);
  for (const request of requests) act(ann, request);
  expect(summary()).toEqual(['hard', 'ann', 'cy', 'bot-1']);
  act(cy, { type: 'undo-kick' });
  bo.connect(true);
  expect([world.dismissed, view(ann).keptOut]).toEqual([['bo kicked', 'bo kicked'], 1]);
  act(ann, { type: 'undo-kick' });
  bo.connect(true);
  world.run(200);
  expect(
    view(ann)
      .watchers.concat(view(ann).seats)
      .map(({ id }) => id),
  ).toContain('bo');
});

test('the host’s place passes on when they leave, or have been away for 15 s', () => {
  const {
    world,
    pages: [ann, bo],
    act,
    view,
  } = roomOf(['ann', 'bo', 'cy']);
  act(ann, { type: 'leave' });
  expect(view().hostId).toBe('bo');
  bo.drop();
  world.run(14_000);
  expect(view().hostId).toBe('bo');
  world.run(2000);
  expect([view().hostId, view().seats.length]).toEqual(['cy', 2]);
  world.run(105_000);
  expect(view().seats).toHaveLength(1);
});

test('in a match that waits for everyone, an absent host’s place passes on, so that somebody can end it', () => {
  const {
    world,
    pages: [ann, bo],
    act,
    start,
    view,
  } = roomOf(['ann', 'bo']);
  act(ann, { type: 'options', options: { ...DEFAULT_OPTIONS, format: 'everyone-finishes' } });
  start();
  ann.drop();
  world.run(14_000);
  act(bo, { type: 'end-match' });
  expect([view().hostId, world.room.playing]).toEqual(['ann', true]);
  world.run(2000);
  act(bo, { type: 'end-match' });
  expect([view().hostId, world.room.playing, view().seats.length]).toEqual(['bo', false, 2]);
});

test('a guest is asked again when the host changes the game, and only then', () => {
  const {
    pages: [ann, bo],
    act,
    view,
  } = roomOf(['ann', 'bo']);
  act(ann, { type: 'add-bot', rival: 'turtle' });
  act(bo, { type: 'ready', ready: true });
  const readyAfter = (options) => {
    act(ann, { type: 'options', options });
    return view().seats.map(({ ready }) => ready);
  };
  expect(readyAfter(view().options)).toEqual([false, true, true]);
  expect(readyAfter({ ...DEFAULT_OPTIONS, format: 'grab' })).toEqual([false, false, true]);
});

test('a guest is asked again when the host changes the teams, or gives someone else a head start', () => {
  const { pages, act, view } = roomOf(['ann', 'bo', 'cy']);
  const [ann, ...guests] = pages;
  act(ann, { type: 'options', options: { ...DEFAULT_OPTIONS, teams: 2 } });
  const readyAfter = (request) => {
    for (const guest of guests) act(guest, { type: 'ready', ready: true });
    act(ann, request);
    return view().seats.flatMap(({ id, ready }) => (ready ? id : []));
  };
  expect([
    readyAfter({ type: 'team', id: 'cy', team: 1 }),
    readyAfter({ type: 'team', id: 'cy', team: 1 }),
    readyAfter({ type: 'head-start', id: 'ann', share: 0.5 }),
    readyAfter({ type: 'head-start', id: 'bo', share: 0.25 }),
    readyAfter({ type: 'head-start', id: 'bo', share: 0 }),
  ]).toEqual([[], ['bo', 'cy'], [], ['bo'], []]);
});

test('a room seats six, takes fifty watchers, and seats nobody in a match', () => {
  const { world, start } = roomOf([...'abcdef']);
  expect(world.room.refusal('late', false)).toBe('full');
  start();
  expect(world.room.refusal('late', false)).toBe('under-way');
  for (let n = 0; n < 50; n++) world.page(`watcher ${n}`).connect(true);
  expect([world.room.refusal('late', true), world.room.refusal('a', false), world.dismissed]).toEqual([
    'crowded',
    null,
    [],
  ]);
});

test('a match needs two sides', () => {
  const {
    world,
    pages: [ann],
    act,
    start,
  } = roomOf(['ann', 'bo']);
  act(ann, { type: 'options', options: { ...DEFAULT_OPTIONS, teams: 2 } });
  act(ann, { type: 'team', id: 'bo', team: 0 });
  start();
  expect(world.room.playing).toBe(false);
});

test.each([
  ['private', 2],
  ['public', 1],
])('a %s room passes on %i of a phrase and a text', (kind, count) => {
  const {
    pages: [ann, bo],
    act,
  } = roomOf(['ann', 'bo'], kind);
  act(ann, { type: 'phrase', phrase: 'hello' });
  act(ann, { type: 'text', text: ' hi\u202e\n there ' });
  const said = bo.heard.filter(({ type }) => type === 'chat').map((message) => message.said);
  expect(said).toEqual([{ phrase: 'hello' }, { text: 'hi there' }].slice(0, count));
});

test('chat past five lines in five seconds is dropped', () => {
  const {
    pages: [ann, bo],
    act,
  } = roomOf(['ann', 'bo']);
  for (let n = 0; n < 9; n++) act(ann, { type: 'phrase', phrase: 'hello' });
  expect(bo.heard.filter(({ type }) => type === 'chat')).toHaveLength(5);
});

test('a match that everyone has dropped out of ends, and its room is freed', () => {
  const { world, pages, start } = roomOf(['ann', 'bo']);
  start();
  for (const page of pages) page.drop();
  world.run(62_000);
  expect([world.results[0].players.map(({ outcome }) => outcome), world.closed]).toEqual([
    ['draw', 'draw'],
    false,
  ]);
  world.run(5 * 60_000);
  expect(world.closed).toBe(true);
});

test('one who leaves and is back before that is stored stays in', () => {
  const {
    world,
    pages: [, bo],
    view,
  } = roomOf(['ann', 'bo']);
  world.room.receive('bo', { type: 'leave' });
  bo.connect();
  world.run(200);
  expect([world.dismissed, view().seats.length]).toEqual([[], 2]);
});

test('a room that everyone has left closes at once', () => {
  const {
    world,
    pages: [ann],
    act,
  } = roomOf(['ann']);
  act(ann, { type: 'add-bot', rival: 'turtle' });
  act(ann, { type: 'leave' });
  expect(world.closed).toBe(true);
});

test('a lone host who only watches keeps the room through a reload, and is host again on sitting down', () => {
  const {
    world,
    pages: [ann],
    act,
    view,
  } = roomOf(['ann'], 'public');
  act(ann, { type: 'seat', seated: false });
  ann.drop();
  world.run(20_000);
  ann.connect(true);
  world.run(200);
  expect([world.closed, view().seats]).toEqual([false, []]);
  act(ann, { type: 'seat', seated: true });
  expect(view().hostId).toBe('ann');
});

test('two with one name are told apart in the seats, the chat and the record', () => {
  const {
    world,
    pages: [ann, bo],
    act,
    start,
    view,
  } = roomOf(['ann', 'bo']);
  for (const [id, name] of [
    ['ann', 'Ming'],
    ['bo', 'ming'],
  ])
    world.room.connect({ id, name, avatar: 0, rating: null }, false);
  act(bo, { type: 'phrase', phrase: 'hello' });
  start();
  for (const players of [view().seats, ann.client.follower.record.players])
    expect(players.map(({ name }) => name)).toEqual(['Ming', 'ming (2)']);
  expect(ann.heard.find(({ type }) => type === 'chat').from.name).toBe('ming (2)');
});

test('while the store is down the clock is held and no move is taken; then both go on', () => {
  const {
    world,
    pages: [ann],
    start,
  } = roomOf(['ann', 'bo']);
  start();
  ann.client.play(nextTake(ann.client.follower.mine), world.now);
  world.room.setStoreDown(true);
  world.run(120_000);
  expect([ann.client.storeDown, world.stored.actions]).toEqual([true, []]);
  world.room.setStoreDown(false);
  world.run(4000);
  expect(
    ann.client.follower.confirmed.players.map(
      ({ status, board }) => `${status} ${ann.client.follower.confirmed.plays[board].tilesLeft}`,
    ),
  ).toEqual(['in 82', 'in 84']);
});

test('a room that is closed in mid-match tells everyone, and stores no result', () => {
  const { world, start } = roomOf(['ann', 'bo']);
  start();
  world.room.close();
  world.run(60_000);
  expect([world.dismissed, world.closed, world.results]).toEqual([['ann closed', 'bo closed'], true, []]);
});

test('a new name reaches the seats, the match and the chat, and survives a crash', () => {
  const {
    world,
    pages: [ann, bo],
    act,
    start,
    view,
  } = roomOf(['ann', 'bo']);
  start();
  world.room.resetName({ id: 'ann', name: 'Calm Fox' }, 1000);
  act(ann, { type: 'phrase', phrase: 'hello' });
  expect([
    view().seats[0].name,
    bo.client.follower.record.players[0].name,
    bo.heard.find(({ type }) => type === 'chat').from.name,
    world.stored.state.match.record.players[0].name,
  ]).toEqual(new Array(4).fill('Calm Fox'));
});

test('a name that was reset while the server was down reaches the match when its player is back', () => {
  const { world, pages, start } = roomOf(['ann', 'bo']);
  const [ann, bo] = pages;
  start();
  world.crash();
  ann.player.name = 'Calm Fox';
  for (const page of [bo, ann]) page.connect();
  world.run(200);
  expect(bo.client.follower.record.players[0].name).toBe('Calm Fox');
});

test('the time that a server is away counts against nobody', () => {
  const { world, pages, start } = roomOf(['ann', 'bo']);
  start();
  world.now += 600_000;
  world.crash();
  for (const page of pages) page.connect();
  world.run(2900);
  const { follower, clock } = pages[0].client;
  expect(
    follower.confirmed.players.map((player) => [msLeft(player, clock.read(world.now).at), player.awayLeft]),
  ).toEqual([
    [30_000, 30_000],
    [30_000, 30_000],
  ]);
});

test.each(['private', 'class'])('no run of messages that pass the schema makes a %s room throw', (kind) => {
  const small = fc.oneof(fc.nat(6), fc.nat(100));
  const id = fc.constantFrom('ann', 'bo', 'cy', 'bot-1', '__proto__', '');
  const move = fc.record({
    type: fc.constantFrom(
      'take',
      'hint',
      'bomb',
      'boost',
      'attack',
      'shuffle',
      'land',
      'miss',
      'rescue',
      'time-out',
    ),
    seq: fc.nat(500),
    tiles: fc.tuple(small, small),
    tile: small,
    target: small,
    attack: small,
    item: fc.constantFrom(true, false, ...ITEMS),
  });
  const message = fc.record({
    type: fc.constantFrom(
      'moves',
      'moves',
      'ready',
      'ready',
      'ready',
      'options',
      'add-bot',
      'swap-bot',
      'team',
      'seat',
      'kick',
      'undo-kick',
      'resync',
      'ping',
      'leave',
      'text',
      'head-start',
      'select',
      'rename',
      'end-match',
      'deck',
    ),
    share: fc.constantFrom(0, 0.25, 0.5),
    tile: small,
    name: fc.string(),
    total: fc.nat(3),
    from: fc.nat(1),
    cards: fc.array(fc.record({ front: fc.string(), back: fc.string() }), { maxLength: 3 }),
    round: fc.nat(2),
    moves: fc.array(move, { maxLength: 2 }),
    ready: fc.constantFrom(true, true, false),
    seated: fc.boolean(),
    id,
    team: fc.nat(3),
    text: fc.string(),
    rival: fc.constantFrom('snail', 'dragon'),
    options: fc.record({
      format: fc.constantFrom(...ROOM_FORMATS),
      size: fc.constantFrom('tiny', 'easy'),
      gravity: fc.constant('down'),
      shape: fc.constantFrom('random', 'rectangle'),
      items: fc.boolean(),
      teams: fc.constantFrom(0, 2, 3),
    }),
  });
  let matches = 0;
  const property = fc.property(
    fc.array(fc.tuple(fc.nat(2), message, fc.nat(3000)), { minLength: 60, maxLength: 60 }),
    (steps) => {
      const { world, pages } = roomOf(['ann', 'bo', 'cy'], kind);
      for (const [who, sent, wait] of steps) {
        if (!world.room.attendance.visits.has(pages[who].player.id)) pages[who].connect(wait % 2 === 0);
        if (v.is(clientMessageSchema, sent)) pages[who].send(sent);
        world.run(wait);
        expect(world.room.lobby.seats.length).toBeLessThanOrEqual(6);
      }
      matches += world.stored.state.match?.round ?? 0;
    },
  );
  fc.assert(property, { numRuns: 60 });
  expect(matches).toBeGreaterThan(20);
});

function quickMatch() {
  const { world, pages, act } = roomOf(['ann', 'bo'], 'quick');
  world.run(3000);
  const take = ({ client }, count) => {
    while (client.follower.mine.player.pairs < count) {
      expect(client.play(nextTake(client.follower.mine), world.now)).toBe(true);
      world.run(200);
    }
  };
  return { world, pages, act, take };
}

test('quick matches start on any of 13 boards of about one size, and rematches go round them all', () => {
  const shapeIn = ({ room }) => room.match.dealt.record.options.shape;
  const firstShapes = Array.from({ length: 20 }, (_, seed) => {
    const world = new Simulation(String(seed), 'quick', ['ann', 'bo']);
    for (const id of ['ann', 'bo']) world.page(id).connect();
    return shapeIn(world);
  });
  expect(new Set(firstShapes).size).toBeGreaterThan(6);

  const { world, pages, act } = quickMatch();
  const tiles = new Map();
  for (let round = 0; round < 13; round++) {
    tiles.set(shapeIn(world), pages[0].client.follower.mine.play.tilesLeft);
    world.run(35_000);
    for (const page of pages) act(page, { type: 'ready', ready: true });
  }
  expect([tiles.size, Math.min(...tiles.values()), Math.max(...tiles.values())]).toEqual([13, 76, 92]);
});

test('a quick match that is a draw beside a leaver is not rated', () => {
  const {
    world,
    pages: [ann, bo],
    act,
  } = quickMatch();
  // Bo's clock stands still while he is away, so Ann is put out first.
  bo.drop();
  world.run(31_000);
  expect(ann.client.follower.mine.player.status).toBe('out');
  act(bo.connect(), { type: 'leave' });
  expect(world.results).toMatchObject([
    { rated: false, players: [{ outcome: 'draw' }, { outcome: 'lost' }] },
  ]);
});

test.each([
  ['to play on', 2],
  ['to see how it ended', 'all'],
])('a player away for 20 s in a quick match gets back in, %s', (_, annsPairs) => {
  const {
    world,
    pages: [ann, bo],
    take,
  } = quickMatch();
  take(bo, 3);
  bo.drop();
  world.run(10_000);
  take(ann, 1);
  world.run(10_000);
  const over = annsPairs === 'all';
  take(ann, over ? 1 + ann.client.follower.mine.play.tilesLeft / 2 : annsPairs);
  expect(world.room.refusal('bo', false)).toBeNull();
  bo.connect();
  world.run(200);
  if (!over) take(bo, 4);
  const { players, standings } = bo.client.follower.confirmed;
  expect([bo.client.view.seats[1].online, players[1].pairs, standings !== null]).toEqual([
    true,
    over ? 3 : 4,
    over,
  ]);
});
