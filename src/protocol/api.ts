// The HTTP routes under /api/, which only the game's own page calls.

import * as v from 'valibot';
import type { WrittenBoard } from '../content/level.ts';
import { matchOptionsSchema } from '../formats/match-record.ts';
import { avatarSchema, nameSchema, type Person } from '../formats/players.ts';
import { boardRecordSchema, soloRecordSchema } from '../formats/record.ts';
import { DAY_MS } from '../game/days.ts';
import type { MatchOptions, MatchRecord } from '../game/match/actions.ts';
import { type Bot, RIVAL_IDS } from '../game/match/rivals.ts';
import type { Outcome } from '../game/match/standings.ts';
import type { BoardRecord } from '../game/modes/board.ts';
import type { SoloRecord } from '../game/modes/index.ts';

/** Raised whenever a page from before a change could not play with a server from after it. */
export const PROTOCOL_VERSION = 2;
export const PROTOCOL_HEADER = 'lianliankan-protocol';

export const ERROR_STATUS = {
  'bad-request': 400,
  'unknown-player': 401,
  'bad-origin': 403,
  kicked: 403,
  /** The server's host has barred this player. Only `delete-profile` still works; solo play is untouched. */
  banned: 403,
  'not-found': 404,
  full: 409,
  'under-way': 409,
  crowded: 409,
  /** Only as the reason for a dismissal: the server's host has closed the room. */
  closed: 410,
  'too-large': 413,
  'bad-run': 422,
  // Why a name is refused. The page says it beside the field, and keeps what was typed.
  /** It has no letter, digit or picture that can be seen. */
  'name-blank': 422,
  /** It holds a web or mail address, or asks to be contacted elsewhere. */
  'name-link': 422,
  /** It holds five digits in a row, as a phone or chat number does. */
  'name-digits': 422,
  /** It holds a blocked word. */
  'name-word': 422,
  /** It poses as a bot or as staff. */
  'name-reserved': 422,
  /** The server's host has just taken this name away from the player. */
  'name-removed': 422,
  outdated: 426,
  'too-many': 429,
  unavailable: 503,
} as const;

export type ApiErrorCode = keyof typeof ERROR_STATUS;
export type NameFault = Extract<ApiErrorCode, `name-${string}`>;

/** The body of every refusal. */
export interface Refusal {
  readonly error: ApiErrorCode;
  /** With `too-many`: how long until trying again will work. The page says this time, rounded up. */
  readonly retryInMs?: number;
}

export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: ApiErrorCode;
  readonly retryInMs?: number;

  constructor(code: ApiErrorCode, retryInMs?: number) {
    super(code);
    this.code = code;
    this.retryInMs = retryInMs;
  }
}

const nothing = v.object({});
const key = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

export const REPORT_REASONS = ['name', 'chat', 'cheating'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

/** Each route takes a POST with this JSON. */
export const REQUESTS = {
  /** The only one that needs no token. */
  'sign-up': v.object({ language: v.picklist(['zh', 'en']) }),
  profile: nothing,
  /** What is left out stays as it is. */
  'change-profile': v.object({ name: v.optional(nameSchema), avatar: v.optional(avatarSchema) }),
  /** Asks whether a name will do for a class, where it may hold a pupil's number. Nothing is stored. */
  'check-name': v.object({ name: nameSchema }),
  'delete-profile': nothing,
  'match-record': v.object({ id: key }),
  /**
   * Tells the server's host about a player, from beside their name in a room, a ranking or a history.
   * `code` is the room, if there is one. Offer it for no bot and not for oneself: both are `not-found`.
   */
  report: v.object({ id: key, reason: v.picklist(REPORT_REASONS), code: v.optional(key) }),
  ranking: nothing,
  rooms: nothing,
  'create-room': v.object({
    kind: v.picklist(['private', 'public', 'class']),
    options: v.optional(matchOptionsSchema),
  }),
  join: v.object({ code: v.pipe(v.string(), v.maxLength(40)), watch: v.boolean() }),
  /** `rival` is the one to play if a bot is wanted. */
  'quick-match': v.object({
    want: v.picklist(['person', 'bot', 'nothing']),
    rival: v.optional(v.picklist(RIVAL_IDS)),
  }),
  daily: nothing,
  'start-daily': nothing,
  /** `day` is the one that `start-daily` gave. A run counts for it, and for the streak, up to a week late. */
  'finish-daily': v.object({ day: key, record: boardRecordSchema }),
  sprints: nothing,
  'start-sprint': nothing,
  /** `run` is the name that `start-sprint` gave. */
  'finish-sprint': v.object({ run: key, record: soloRecordSchema }),
  /** The run behind a line of a table. `id` is its player's. */
  'sprint-record': v.object({ period: v.picklist(['week', 'all']), id: key }),
};

export interface PastMatch {
  readonly id: string;
  readonly seat: number;
  readonly endedAt: number;
  readonly options: MatchOptions;
  readonly place: number;
  readonly outcome: Outcome;
  readonly ratingChange: number | null;
  /** A bot has no id and an empty name, and so has someone who has deleted their profile. */
  readonly others: readonly {
    readonly id: string | null;
    readonly name: string;
    readonly bot: Bot | null;
    readonly teammate: boolean;
  }[];
}

export interface Profile {
  readonly player: Person;
  /** What strangers see. Where it is not `player.name`, that name breaks the rules: tell the player so. */
  readonly publicName: string;
  /** The server's host has replaced the player's name, and they have not chosen one since. */
  readonly nameWasReset: boolean;
  readonly played: number;
  readonly wins: number;
  readonly bestMs: number | null;
  readonly bestCombo: number;
  readonly history: readonly PastMatch[];
}

export interface ListedRoom {
  readonly code: string;
  readonly host: Pick<Person, 'id' | 'name' | 'avatar'>;
  readonly seated: number;
  readonly playing: boolean;
  readonly options: MatchOptions;
}

export interface Reservation {
  readonly roomId: string;
  readonly sessionId: string;
  /** Where the room's process takes sockets: a path on this host, or `:port`. */
  readonly address: string;
}

/** A run counts for the day on which it began, though it ends after midnight or is sent once back online. */
export const LONGEST_DAILY_RUN_MS = 7 * DAY_MS;

export interface Daily {
  readonly day: string;
  readonly playerId: string;
  readonly started: boolean;
  readonly mine: { readonly ms: number; readonly place: number } | null;
  /** The player's results on the seven days before, the latest first. A run that was handed in late is among them. */
  readonly earlier: readonly { readonly day: string; readonly ms: number; readonly place: number }[];
  readonly streak: number;
  /** The time to the server's next midnight, when there is a new board. */
  readonly endsInMs: number;
  readonly ranking: readonly (Person & { readonly ms: number })[];
}

/** A slower sprint is not ranked. */
export const LONGEST_SPRINT_MS = 3_600_000;

export type SprintPeriod = RequestOf<'sprint-record'>['period'];

/** Each player's best run in a period. */
export type SprintTable = Pick<Daily, 'mine' | 'ranking'>;

/** What site.json holds. The host's words are shown as plain text, and each is `null` unless it was set. */
export interface Site {
  /** True when the game's server answers at this address. A static host's file leaves it out. */
  readonly server: boolean;
  /** For the first screen and the online one, such as a planned stop. */
  readonly notice: string | null;
  /** A small line at the foot of the first screen, such as a registration number. */
  readonly footer: string | null;
  /** An http or https address that the footer links to. */
  readonly footerLink: string | null;
}

export interface Answers {
  'sign-up': { readonly token: string };
  profile: Profile;
  'change-profile': Profile;
  'check-name': null;
  'delete-profile': null;
  'match-record': MatchRecord;
  report: null;
  ranking: readonly Person[];
  rooms: readonly ListedRoom[];
  'create-room': { readonly code: string };
  join: Reservation;
  /** `null` while the search goes on: ask again in a second. */
  'quick-match': { readonly code: string | null };
  daily: Daily;
  /** `elapsed` is the time since this player first asked. */
  'start-daily': { readonly day: string; readonly record: BoardRecord; readonly elapsed: number };
  'finish-daily': Daily;
  sprints: { readonly playerId: string } & Record<SprintPeriod, SprintTable>;
  'start-sprint': { readonly run: string; readonly deals: readonly WrittenBoard[] };
  /** `ms` is this run's time by the server's clock. */
  'finish-sprint': { readonly ms: number } & Answers['sprints'];
  'sprint-record': SoloRecord<'sprint'>;
}

export type Route = keyof typeof REQUESTS;
export type RequestOf<R extends Route> = v.InferOutput<(typeof REQUESTS)[R]>;
