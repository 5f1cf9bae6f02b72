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

/** A link to the daily board would let a friend rehearse it. */
export function mayBeShared({ options }: AnyRecord): boolean {
  return !('day' in options);
}
