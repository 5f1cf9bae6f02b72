import * as v from 'valibot';
import { faultOf } from '../../../game/tracks.ts';
import { freeGameSchema } from '../../../protocol/local-data.ts';
import { firstVersion, readStored, removeStored, writeStored } from '../../storage/store.ts';
import type { BoardGame } from './board-game.ts';

/** A board that came from a link has a place of its own, so that opening one costs no free game. */
export type Slot = 'free' | 'linked';

const format = firstVersion(
  v.pipe(
    freeGameSchema,
    v.check(({ record }) => !faultOf(record)),
  ),
);

export function savedIn(slot: Slot): v.InferOutput<typeof freeGameSchema> | undefined {
  return readStored(slot, format);
}

export function savingTo(slot: Slot): (game: BoardGame) => void {
  return (game) => {
    const saved = { version: 1, timed: game.timed.value, record: game.record };
    if (game.cleared) removeStored(slot);
    else writeStored(slot, saved);
  };
}
