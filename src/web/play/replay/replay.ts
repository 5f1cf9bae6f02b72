import type { AnyRecord } from '../../../game/tracks.ts';

export interface Replay {
  readonly record: AnyRecord;
  /** Which level, or which board of a match. */
  readonly track: number;
}

export type ReplayProps = Replay & { readonly onClose: () => void };

export function isUpright({ record, track }: Replay): boolean {
  return record.logs[track]?.upright ?? false;
}

/** The coach's diagrams and a challenge's link know only kinds, and would show a deck as animals. */
export function hasCards(record: AnyRecord): boolean {
  return record.mode === 'deck' || (record.mode === 'match' && record.deck !== undefined);
}

/** A link to the daily board would let a friend rehearse it. */
export function mayBeShared(record: AnyRecord): boolean {
  return !('day' in record.options) && !hasCards(record);
}
