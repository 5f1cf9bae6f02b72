import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/random.ts';
import { readBackup } from '../../src/formats/backup-file.ts';
import { readReplay } from '../../src/formats/replay-file.ts';
import { dealLadderRace, isOpen, nextRival, raceOf } from '../../src/game/ladder.ts';
import { DEFAULT_OPTIONS } from '../../src/game/match/actions.ts';
import { planMove } from '../../src/game/match/bot.ts';
import { dealMatch } from '../../src/game/match/deal.ts';
import { FOG_REACH } from '../../src/game/match/items.ts';
import { replayMatch, resumeMatch, seatAt } from '../../src/game/match/match.ts';
import { Referee } from '../../src/game/match/referee.ts';
import { RIVAL_IDS, RIVALS, rivalNearest } from '../../src/game/match/rivals.ts';
import { addBot, changeLobby, newLobby } from '../../src/server/rooms/lobby.ts';
import { newDevice } from '../support/device.ts';
import { playBots, playersOf } from '../support/matches.ts';
import { childWins, measuredPace } from '../support/rivals.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => `s${seed}`);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The first moves that a rival would make in the second seat of a new match, with its state changed so. */
function plansOf(rival, change = {}, now = 0) {
  const dealt = resumeMatch(dealMatch(DEFAULT_OPTIONS, playersOf([null, rival]), 'seed'));
  const match = { ...dealt, players: [dealt.players[0], { ...dealt.players[1], ...change }] };
  return seeds(60).map((seed) => planMove(match, 1, rival, now, seededRandom(seed)));
}

/** The cells of the pairs that a rival takes on a board with no gravity, in order, and the time before each. */
function pairsOf(rival, seed) {
  const { record, actions } = playBots([rival, 'dragon'], { format: 'everyone-finishes' }, seed);
  const takes = actions.filter(({ seat, type }) => seat === 0 && type === 'take');
  const [{ tiles, board }] = resumeMatch({ ...record, logs: [{ ...record.logs[0], actions: [] }] }).plays;
  const cellOf = (tile) => tiles.cells.indexOf(tile);
  return takes.map((take, index) => ({
    rows: take.tiles.map((tile) => Math.floor(cellOf(tile) / board.cols)),
    cols: take.tiles.map((tile) => cellOf(tile) % board.cols),
    ms: take.at - (takes[index - 1]?.at ?? 0),
  }));
}

test.each(RIVAL_IDS)('the %s keeps its pace, and its own race replays from a file', (rival) => {
  expect(measuredPace(rival, raceOf(rival), 6) / RIVALS[rival].paceMs).toBeCloseTo(1, 0.7);
  for (const upright of [false, true]) {
    const referee = new Referee(dealLadderRace(rival, 0, upright, 'seed'), 'seed', { inPage: true });
    referee.advance(3_600_000);
    expect(referee.match.standings.map(({ outcome }) => outcome)).toEqual(['lost', 'won']);
    expect(replayMatch(readReplay(JSON.stringify(referee.record)))).toEqual(referee.match);
  }
});

test('each rival mostly beats the one below it', () => {
  for (const [below, rival] of RIVAL_IDS.slice(1).entries()) {
    const won = (seed) => playBots([RIVAL_IDS[below], rival], raceOf(rival), seed).match.standings[1].outcome;
    expect(seeds(5).filter((seed) => won(seed) === 'won').length, rival).toBeGreaterThanOrEqual(3);
  }
});

test('a child who takes 10 s a pair beats the snail, and loses to the chick', () => {
  expect(seeds(50).filter((seed) => childWins('snail', 10_000, seed)).length).toBeGreaterThanOrEqual(45);
  expect(childWins('chick', 10_000, 'seed')).toBe(false);
});

test('no rest puts a bot out of a race with a clock', () => {
  for (const rival of ['snail', 'sloth']) {
    for (const seed of seeds(5)) {
      const { actions } = playBots([rival, rival], { size: 'small' }, seed);
      expect(actions.map(({ type }) => type)).not.toContain('time-out');
    }
  }
});

describe('habits', () => {
  test.each([
    ['chick', ({ rows }) => mean(rows)],
    ['crab', ({ cols }) => mean(cols) / 2],
    ['penguin', ({ rows }) => -mean(rows)],
  ])('the %s crosses the board from one side to the other', (rival, placeOf) => {
    const games = seeds(5).map((seed) => pairsOf(rival, seed).map(placeOf));
    const [early, late] = [
      games.flatMap((game) => game.slice(0, 10)),
      games.flatMap((game) => game.slice(-10)),
    ];
    expect(mean(late) - mean(early)).toBeGreaterThan(2);
  });

  test('the turtle never varies, the sloth naps before every sixth pair, and the octopus takes four at once', () => {
    expect(new Set(pairsOf('turtle', 'seed').map(({ ms }) => ms))).toEqual(new Set([4100]));
    expect(pairsOf('sloth', 'seed').every(({ ms }, index) => ms > 9000 === (index % 6 === 5))).toBe(true);
    const octopus = pairsOf('octopus', 'seed').map(({ ms }) => ms);
    expect(mean(octopus.filter((_, index) => index % 4 > 0))).toBeLessThan(600);
  });

  test('the snail rests once it has taken a pair and is not behind', () => {
    const referee = new Referee(dealLadderRace('snail', 0, false, 'seed'), 'seed');
    referee.advance(30_000);
    expect(seatAt(referee.match, 1).player.pairs).toBe(1);
  });

  test('the raccoon attacks at once, the chipmunk with full hands, and the dragon when its target has stopped', () => {
    const moveOf = (rival, items, now) => plansOf(rival, { items }, now)[0].move.type;
    expect(moveOf('raccoon', ['fog'])).toBe('attack');
    expect([moveOf('chipmunk', ['fog']), moveOf('chipmunk', ['fog', 'mirror', 'freeze'])]).toEqual([
      'take',
      'attack',
    ]);
    expect([moveOf('dragon', ['fog'], 500), moveOf('dragon', ['fog'], 1500)]).toEqual(['take', 'attack']);
  });

  test('the hedgehog parries more than the eagle, who is faster', () => {
    const parriedBy = (rival) => {
      const count = (type) =>
        actions.filter((action) => action.type === type && action.seat === Number(type === 'land')).length;
      const actions = seeds(20).flatMap(
        (seed) => playBots(['raccoon', rival], { items: true }, seed).actions,
      );
      return 1 - count('land') / count('attack');
    };
    expect(parriedBy('hedgehog')).toBeGreaterThan(parriedBy('eagle'));
  });
});

test.each(RIVAL_IDS)('fog, a mirror and a freeze each hinder the %s', (rival) => {
  const waitWith = (change) => mean(plansOf(rival, change).map(({ wait }) => wait));
  const free = waitWith({});
  expect(waitWith({ cursedUntil: { fog: 5000 } })).toBeGreaterThan(1.4 * free);
  expect(waitWith({ cursedUntil: { mirror: 8000 } })).toBeGreaterThan(1.2 * free);
  expect(waitWith({ frozenUntil: 2000 })).toBeCloseTo(free + 2000, -1);
});

test('in fog even the eagle takes only a pair that it can see whole', () => {
  const [{ tiles, board }] = resumeMatch(
    dealMatch(DEFAULT_OPTIONS, playersOf([null, 'eagle']), 'seed'),
  ).plays;
  const spanWith = (change) => {
    const [one, other] = plansOf('eagle', change)[0].move.tiles.map((tile) => tiles.cells.indexOf(tile));
    const rowOf = (cell) => Math.floor(cell / board.cols);
    return Math.hypot(rowOf(one) - rowOf(other), (one % board.cols) - (other % board.cols));
  };
  expect(spanWith({})).toBeGreaterThan(2 * FOG_REACH);
  expect(spanWith({ cursedUntil: { fog: 5000 } })).toBeLessThanOrEqual(2 * FOG_REACH);
});

test('beating a rival opens the next, and no other', () => {
  const openWith = (beaten) => RIVAL_IDS.filter((rival) => isOpen(rival, beaten));
  expect(openWith({})).toEqual(['snail']);
  expect(openWith({ snail: 1, turtle: 1 })).toEqual(['snail', 'turtle', 'sloth']);
  expect(nextRival(Object.fromEntries(RIVAL_IDS.map((rival) => [rival, 1])))).toBeUndefined();
});

test('in a room, only seats that hold the same rival are numbered, and a number never changes by itself', () => {
  const ann = { id: 'ann', name: 'Ann', avatar: 0, rating: null };
  const lobby = newLobby('private', [ann]);
  const bots = () => lobby.seats.slice(1).map(({ bot, name }) => `${bot} ${name}`);
  for (const rival of ['crab', 'eagle', 'crab']) addBot(lobby, rival);
  expect(bots()).toEqual(['crab 1', 'eagle 1', 'crab 2']);
  for (const id of ['bot-1', 'bot-2', 'ann'])
    changeLobby(lobby, ann, { type: 'swap-bot', id, rival: 'eagle' });
  expect([lobby.seats[0].bot, ...bots()]).toEqual([null, 'eagle 2', 'eagle 1', 'crab 2']);
});

describe('what the device keeps', () => {
  test('each player has a ladder of their own, and an import keeps the better time for each rival', async () => {
    const there = await newDevice().openTab();
    there.keepBeaten({ snail: 20_000, turtle: 50_000, sloth: 70_000 });
    const backup = readBackup(JSON.stringify(there.makeBackup()));
    const here = await newDevice().openTab();
    here.keepBeaten({ snail: 30_000, turtle: 40_000 });
    expect(here.mergeBackup(backup)).toBe('imported');
    expect(here.beatenRivals()).toEqual({ snail: 20_000, turtle: 40_000, sloth: 70_000 });
    here.chooseMember(here.addMember({ name: 'Bo', avatar: 1 }));
    expect(here.beatenRivals()).toEqual({});
  });

  test('the rival on offer follows the pace of play alone, and then that of matches', async () => {
    expect([0, 1000, 2500, 60_000].map(rivalNearest)).toEqual(['dragon', 'raccoon', 'crab', 'snail']);
    const tab = await newDevice().openTab();
    expect(tab.closestRival()).toBe('chick');
    tab.mergeDay('2026-01-01_a', { version: 1, boards: 1, pairs: 10, ms: 41_000, fastest: {} });
    expect(tab.closestRival()).toBe('turtle');
    tab.notePace(seatAt(playBots(['dragon', 'snail'], {}, 'seed').match, 0));
    expect(tab.closestRival()).toBe('dragon');
  });
});
