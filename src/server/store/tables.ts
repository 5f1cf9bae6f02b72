// Times are milliseconds since 1970. SQLite has no booleans, so a switch is 0 or 1.
import type { Kysely } from 'kysely';
import type { Bot } from '../../game/match/rivals.ts';
import type { Outcome } from '../../game/match/standings.ts';
import type { ReportReason } from '../../protocol/api.ts';

/** A process that has not written for this long is taken for dead. */
export const LEASE_MS = 4000;

export interface Tables {
  /** One row for each Person, which is anyone whom the server knows. */
  players: {
    id: string;
    token_hash: string;
    name: string;
    avatar: number;
    seen_at: number;
    mu: number;
    sigma: number;
    rated: number;
    played: number;
    wins: number;
    best_ms: number | null;
    best_combo: number;
    streak: number;
    streak_day: string | null;
    banned: 0 | 1;
    /** The name that the server's host has taken away. It is kept until the player chooses another. */
    removed_name: string | null;
  };
  /** These records hold no names. Names are filled in from `players`, so deleting a profile removes its name everywhere. */
  matches: { id: string; ended_at: number; record: string };
  /** One row for each player of a finished match. */
  entrants: {
    match_id: string;
    seat: number;
    player_id: string | null;
    bot: Bot | null;
    ended_at: number;
    place: number;
    outcome: Outcome;
    rating_change: number | null;
  };
  /** A process may write to its rooms only while its row is here. */
  processes: { id: string; seen_at: number };
  rooms: {
    code: string;
    owner: string;
    state: string;
    listing: string | null;
    maker_id: string | null;
    maker_network: number | null;
  };
  /** The time on the clock of each class's latest match. */
  clocks: { code: string; round: number; at: number };
  /** The actions of each room's latest match, a few to a row; `position` is the first one's. */
  moves: { code: string; round: number; position: number; actions: string };
  queue: { player_id: string; rating: number; since: number; seen_at: number; code: string | null };
  daily_boards: { day: string; record: string };
  /** `streak_before` is the player's streak when the run began. It is needed if the run is handed in days later. */
  daily_runs: {
    day: string;
    player_id: string;
    started_at: number;
    ms: number | null;
    streak_before: number;
  };
  /** Each player's latest sprint. `ms` is set once it has been handed in. */
  sprint_starts: { player_id: string; run: string; started_at: number; deals: string; ms: number | null };
  /** Each player's best sprint in a `period`, which is the date of a week's Monday, or "all". */
  sprints: { period: string; player_id: string; ms: number; record: string };
  /** `name` is the reported player's name at the time, and `code` is the room that they were in. */
  reports: {
    player_id: string;
    reporter_id: string;
    reason: ReportReason;
    name: string;
    code: string | null;
    made_at: number;
  };
  /** What the command line asks of the running servers. `target` is a person's id or a room's code. */
  orders: { type: 'refresh-player' | 'reset-name' | 'close-room'; target: string; made_at: number };
}

export type Database = Kysely<Tables>;
