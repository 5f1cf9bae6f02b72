// The ladder: the race that each rival plays, and which rivals are open.
import { DEFAULT_OPTIONS, type MatchOptions, type MatchRecord } from './match/actions.ts';
import { dealMatch } from './match/deal.ts';
import { RIVAL_IDS, type RivalId } from './match/rivals.ts';

/** For each rival that a player has beaten, the shortest time in which they did it. */
export type Beaten = Readonly<Partial<Record<RivalId, number>>>;

/** The first races have no clock, because a small child may need more than 30 s for a pair. */
const RACES: Record<RivalId, Partial<MatchOptions>> = {
  snail: { format: 'untimed-race', size: 'tiny' },
  turtle: { format: 'untimed-race', size: 'little' },
  sloth: { format: 'untimed-race', size: 'small' },
  chick: { format: 'untimed-race', size: 'small' },
  crab: { shape: 'star' },
  penguin: { size: 'small', gravity: 'down' },
  chipmunk: { shape: 'tree', items: true },
  octopus: { shape: 'fish' },
  raccoon: { items: true },
  hedgehog: { shape: 'castle', items: true },
  eagle: { gravity: 'split-horizontal' },
  dragon: { gravity: 'inward', items: true },
};

export function raceOf(rival: RivalId): MatchOptions {
  return { ...DEFAULT_OPTIONS, ...RACES[rival] };
}

/** The player has the first seat, and the page gives them their name. */
export function dealLadderRace(rival: RivalId, avatar: number, upright: boolean, seed: string): MatchRecord {
  const players = [
    { name: '', avatar, bot: null, side: 0 },
    { name: '', avatar: 0, bot: rival, side: 1 },
  ];
  return dealMatch(raceOf(rival), players, seed, upright);
}

export function rivalAbove(rival: RivalId): RivalId | undefined {
  return RIVAL_IDS[RIVAL_IDS.indexOf(rival) + 1];
}

/** The lowest rival that has not been beaten. There is none once the player has beaten all twelve. */
export function nextRival(beaten: Beaten): RivalId | undefined {
  return RIVAL_IDS.find((rival) => !(rival in beaten));
}

export function isOpen(rival: RivalId, beaten: Beaten): boolean {
  return rival in beaten || rival === nextRival(beaten);
}
