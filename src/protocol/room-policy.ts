// A policy holds all that differs between the kinds of room. Other code asks the policy, and never tests the kind.
import { DEFAULT_OPTIONS, MAX_SEATS, type MatchOptions } from '../game/match/actions.ts';

export interface RoomPolicy {
  readonly seats: number;
  /** Whether somebody who has the code may take a free seat. */
  readonly openSeats: boolean;
  /** Whether anyone may come in without a seat. */
  readonly watchers: boolean;
  /** Someone who joins during a match starts at once, so nobody is asked to be ready. */
  readonly latecomers: boolean;
  /** With `text`, players may type freely and may also use the set phrases. */
  readonly chat: 'text' | 'phrases' | 'none';
  /** A name that is unfit for strangers is replaced by a generated one. */
  readonly amongStrangers: boolean;
  /** The room appears in the list that everyone on the server sees. */
  readonly listed: boolean;
  /** Matches between people change their ratings. */
  readonly rated: boolean;
  /** Matches are stored in their players' histories. If not, only the room keeps its latest match. */
  readonly inHistory: boolean;
  /** With `server`, the first match starts once its players are there, and a rematch when all are ready. */
  readonly startedBy: 'host' | 'server';
  /** The host sets options, and may send people away. */
  readonly managedByHost: boolean;
  /**
   * If this is false, the host is a teacher, who has no seat, always stays host, and may rename anyone and choose a
   * deck.
   */
  readonly hostPlays: boolean;
  /** Everyone is sent every seat and board. If not, a player is sent their own and only the progress of the others. */
  readonly showsOthers: boolean;
  readonly firstOptions: MatchOptions;
  /** The host cannot change these options. */
  readonly fixedOptions: Partial<MatchOptions>;
  /** Each match is dealt on the next of the shapes that have about as many tiles as the room's rectangle. */
  readonly rotatesShapes: boolean;
  /** How long, between matches, a seat is kept for somebody whose connection has dropped. */
  readonly absentSeatMs: number;
  /** How long the room stays open with nobody connected. */
  readonly emptyMs: number;
}

const MINUTE_MS = 60_000;

const PRIVATE: RoomPolicy = {
  seats: MAX_SEATS,
  openSeats: true,
  watchers: true,
  latecomers: false,
  chat: 'text',
  amongStrangers: false,
  listed: false,
  rated: false,
  inHistory: true,
  startedBy: 'host',
  managedByHost: true,
  hostPlays: true,
  showsOthers: true,
  firstOptions: DEFAULT_OPTIONS,
  fixedOptions: {},
  rotatesShapes: false,
  absentSeatMs: 2 * MINUTE_MS,
  // This gives the host time to switch to a chat app, send the link and come back.
  emptyMs: 5 * MINUTE_MS,
};

const PUBLIC: RoomPolicy = {
  ...PRIVATE,
  chat: 'phrases',
  amongStrangers: true,
  listed: true,
  absentSeatMs: MINUTE_MS,
};

const CLASS_RACE = { format: 'everyone-finishes', items: false, teams: 0 } as const;

export const ROOM_POLICIES = {
  private: PRIVATE,
  public: PUBLIC,
  quick: {
    ...PUBLIC,
    seats: 2,
    openSeats: false,
    listed: false,
    rated: true,
    startedBy: 'server',
    managedByHost: false,
    rotatesShapes: true,
    absentSeatMs: 10_000,
  },
  class: {
    ...PRIVATE,
    seats: 60,
    watchers: false,
    latecomers: true,
    chat: 'none',
    inHistory: false,
    hostPlays: false,
    showsOthers: false,
    firstOptions: { ...DEFAULT_OPTIONS, ...CLASS_RACE, size: 'small' },
    fixedOptions: CLASS_RACE,
    // A pupil keeps their seat for one lesson, since their phone may be locked. An empty class stays open for four
    // hours, so that the teacher can still download the results.
    absentSeatMs: 45 * MINUTE_MS,
    emptyMs: 240 * MINUTE_MS,
  },
} satisfies Record<string, RoomPolicy>;

/** A room's kind never changes, so a room that strangers could enter never gains free text. */
export type RoomKind = keyof typeof ROOM_POLICIES;

/** Gives the policy of anything that has a kind, such as a room's view or its lobby. */
export function policyOf({ kind }: { readonly kind: RoomKind }): RoomPolicy {
  return ROOM_POLICIES[kind];
}
