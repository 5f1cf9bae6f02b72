// All that differs between the kinds of room. The server and the page ask the policy, never the kind.
import { MAX_SEATS } from '../game/match/actions.ts';

export interface RoomPolicy {
  readonly seats: number;
  /** Whether somebody who has the code may take a free seat. Anyone may watch. */
  readonly openSeats: boolean;
  /** Chat takes typed text, and not only the set phrases. */
  readonly freeText: boolean;
  /** A name that is unfit for strangers is replaced by a generated one. */
  readonly amongStrangers: boolean;
  /** In the list of rooms that everyone sees. */
  readonly listed: boolean;
  /** Matches between people change their ratings. */
  readonly rated: boolean;
  /** With `server`, the first match starts once its players are there, and a rematch when all are ready. */
  readonly startedBy: 'host' | 'server';
  /** The host sets options, bots and teams, and may send people away. */
  readonly managedByHost: boolean;
  /** How long, between matches, a seat is kept for somebody whose connection has dropped. */
  readonly absentSeatMs: number;
}

const PRIVATE: RoomPolicy = {
  seats: MAX_SEATS,
  openSeats: true,
  freeText: true,
  amongStrangers: false,
  listed: false,
  rated: false,
  startedBy: 'host',
  managedByHost: true,
  absentSeatMs: 120_000,
};

export const ROOM_POLICIES = {
  private: PRIVATE,
  public: { ...PRIVATE, freeText: false, amongStrangers: true, listed: true, absentSeatMs: 60_000 },
  quick: {
    seats: 2,
    openSeats: false,
    freeText: false,
    amongStrangers: true,
    listed: false,
    rated: true,
    startedBy: 'server',
    managedByHost: false,
    absentSeatMs: 10_000,
  },
} satisfies Record<string, RoomPolicy>;

/** Fixed when the room is made: a room that strangers could enter never gains free text. */
export type RoomKind = keyof typeof ROOM_POLICIES;

/** For a room's view or its lobby. */
export function policyOf({ kind }: { readonly kind: RoomKind }): RoomPolicy {
  return ROOM_POLICIES[kind];
}
