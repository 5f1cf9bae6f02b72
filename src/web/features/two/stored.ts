import { type Two, twoSchema } from '../../../formats/two.ts';
import type { HeadStart } from '../../../game/head-start.ts';
import type { MatchRecord } from '../../../game/match/actions.ts';
import { dealCards, dealTiles } from '../../../game/two.ts';
import { portrait } from '../../board/view.ts';
import { randomId } from '../../storage/random-id.ts';
import { settings } from '../../storage/settings.ts';
import { readStored, writeStored } from '../../storage/store.ts';

export const SCENE = 3;

const DEFAULTS: Two = {
  version: 1,
  size: 'small',
  items: false,
  headStarts: [0, 0],
  faceToFace: null,
  wins: [0, 0],
};
/** The height that a player's figures, and their share of the tools, take from their half of the screen. */
const BARS_PX = 110;

export function readTwo(): Two {
  return readStored('two', twoSchema) ?? DEFAULTS;
}

export function changeTwo(change: Partial<Two>): void {
  writeStored('two', { ...readTwo(), ...change });
}

export function setHeadStart(seat: number, share: HeadStart): void {
  const [first, second] = readTwo().headStarts;
  changeTwo({ headStarts: seat === 0 ? [share, second] : [first, share] });
}

export function isFaceToFace({ faceToFace }: Pick<Two, 'faceToFace'>): boolean {
  return faceToFace ?? portrait.value;
}

/** Deals a race with the choices that are stored. */
export function dealRace(): MatchRecord {
  const two = readTwo();
  if (!two.deck) return dealTiles(two, randomId());
  const half = portrait.value
    ? { width: innerWidth, height: innerHeight / 2 - BARS_PX }
    : { width: (innerWidth - BARS_PX) / 2, height: innerHeight - BARS_PX };
  return dealCards(two.deck, settings.value.deckLinks, half, randomId());
}
