// The real room and the real page logic, joined by a network and a database that are made up from a seed.
import * as v from 'valibot';
import { seededRandom } from '../../src/engine/random.ts';
import { dealDeckMatch } from '../../src/game/match/deal.ts';
import { clientMessageSchema } from '../../src/protocol/messages.ts';
import { newLobby } from '../../src/server/rooms/lobby.ts';
import { Room } from '../../src/server/rooms/room.ts';
import { RoomClient } from '../../src/web/net/room-client.ts';

const STEP_MS = 50;
const personOf = (id) => ({ id, name: id, avatar: 0, rating: null });
const overTheWire = (value) => JSON.parse(JSON.stringify(value));

/** Delivers in order, each after a delay of its own. */
class Pipe {
  items = [];

  push(at, deliver) {
    this.items.push({ at: Math.max(at, this.items.at(-1)?.at ?? 0), deliver });
  }

  run(now) {
    while (this.items[0]?.at <= now) this.items.shift().deliver();
  }
}

class SimulatedPage {
  connection = null;
  heard = [];
  /** Pairs that this page showed as taken, and then gave back. */
  lost = [];
  /** The events that this page has shown or told of. */
  told = [];

  constructor(world, id) {
    this.world = world;
    this.player = personOf(id);
    this.load();
  }

  load(inherited?) {
    const onNews = ({ events, undone }) => {
      this.told.push(...events);
      this.lost.push(...undone);
    };
    this.client = new RoomClient(this.player.id, (message) => this.send(message), onNews, inherited);
  }

  connect(watch = false) {
    this.connection = { up: new Pipe(), down: new Pipe() };
    this.world.room.connect(this.player, watch);
    return this;
  }

  drop() {
    this.connection = null;
    this.world.room.disconnect(this.player.id);
  }

  reload() {
    this.drop();
    this.load(this.client.unconfirmed && overTheWire(this.client.unconfirmed));
  }

  send(message) {
    const checked = v.parse(clientMessageSchema, overTheWire(message));
    this.world.carry(
      this.connection?.up,
      () => this.world.room.receive(this.player.id, checked),
      message.type === 'moves',
    );
  }

  hear(message) {
    const receive = () => {
      this.heard.push(message);
      this.client.receive(overTheWire(message), this.world.now);
    };
    this.world.carry(this.connection?.down, receive, message.type === 'actions');
  }
}

export class Simulation {
  now = 0;
  pages = new Map();
  results = [];
  dismissed = [];
  closed = false;
  writes = new Pipe();
  deals = new Pipe();
  /** How long the thread takes to deal a deck, and how many it has been asked for. */
  dealing = { ms: 0, count: 0 };
  /** A message takes `delay` and up to `lag` more, and `doubled` per cent of them come twice. */
  weather = { lag: 0, doubled: 0 };

  /** `people` are the ids of those whom the room is made for, as a quick match's is. */
  constructor(seed, kind = 'private', people = []) {
    this.random = seededRandom(seed);
    this.stored = {
      state: { version: 1, lobby: newLobby(kind, people.map(personOf)), match: null },
      actions: [],
    };
    this.open();
  }

  page(id) {
    if (!this.pages.has(id)) this.pages.set(id, new SimulatedPage(this, id));
    return this.pages.get(id);
  }

  carry(pipe, deliver, mayDouble) {
    const { delay = 0, lag = 0, doubled = 0 } = this.weather;
    pipe?.push(this.now + delay + this.random(lag + 1), deliver);
    if (mayDouble && this.random(100) < doubled) pipe?.push(this.now + delay + this.random(lag + 1), deliver);
  }

  /** The process dies with whatever it had not stored, and another takes the room up. */
  crash() {
    for (const page of this.pages.values()) page.connection = null;
    this.writes = new Pipe();
    this.deals = new Pipe();
    this.open();
  }

  run(ms, eachStep = () => {}) {
    for (const end = this.now + ms; this.now < end; ) {
      this.now += STEP_MS;
      for (const page of this.pages.values()) page.connection?.up.run(this.now);
      if (this.room.wakeAt <= this.now) this.room.wake();
      this.deals.run(this.now);
      this.writes.run(this.now);
      for (const page of this.pages.values()) {
        page.connection?.down.run(this.now);
        page.client.tick(this.now);
      }
      eachStep();
    }
  }

  open() {
    this.room = new Room('BCDFGH', overTheWire(this.stored), {
      now: () => this.now,
      secret: () => String(this.random(2 ** 30)),
      store: (change, onStored) =>
        this.writes.push(this.now + this.random(30), () => onStored(this.keep(overTheWire(change ?? {})))),
      dealDeck: ({ options, deck, seed }, onDealt) => {
        this.dealing.count++;
        this.deals.push(this.now + this.dealing.ms, () => onDealt(dealDeckMatch(options, deck, [], seed)));
      },
      send: (to, message) => {
        for (const page of this.pages.values()) if (to === null || to === page.player.id) page.hear(message);
      },
      dismiss: (id, reason) => this.dismissed.push(`${id} ${reason}`),
      close: () => {
        this.closed = true;
      },
    });
  }

  keep({ room, moves, clock, result }) {
    if (room && room.state.match?.round !== this.stored.state.match?.round)
      Object.assign(this.stored, { actions: [], clockAt: undefined });
    if (room) this.stored.state = room.state;
    if (moves) this.stored.actions.push(...moves.actions);
    if (clock) this.stored.clockAt = clock.at;
    if (result) this.results.push(result);
    return {};
  }
}

/** A room with these people in it, and short ways to act there. */
export function roomOf(ids, kind = 'private') {
  const world = new Simulation('room', kind, kind === 'quick' ? ids : []);
  const pages = ids.map((id) => world.page(id).connect());
  const act = (page, message) => {
    page.send(message);
    world.run(200);
  };
  const start = () => {
    for (const page of pages) act(page, { type: 'ready', ready: true });
    world.run(3000);
  };
  world.run(200);
  return { world, pages, act, start, view: (page = pages.at(-1)) => page.client.view };
}
