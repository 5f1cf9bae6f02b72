// What a page and its room say to each other over the socket.
import * as v from 'valibot';
import type { ClockReading } from '../game/clock.ts';
import {
  BOT_LEVELS,
  type BotLevel,
  type MatchAction,
  type MatchOptions,
  type MatchRecord,
} from '../game/match/actions.ts';
import { MAX_PENDING } from '../game/match/follower.ts';
import type { ApiErrorCode } from './api.ts';
import { matchOptionsSchema, sentMoveSchema } from './match-record.ts';
import type { Player } from './players.ts';
import { wholeNumber } from './record.ts';
import type { RoomKind } from './room-policy.ts';
import { cleanLine, lengthOf } from './text.ts';

/** Colyseus wants a type for each message. Ours all have this one, and name their own inside. */
export const CHANNEL = 0;
export const MAX_CHAT_LENGTH = 120;

export const PHRASES = [
  'hello',
  'good-luck',
  'nice',
  'close',
  'well-played',
  'again',
  'wait',
  'bye',
] as const;
export const EMOTES = ['smile', 'laugh', 'wow', 'cry', 'thumbs-up', 'party'] as const;
export type Phrase = (typeof PHRASES)[number] | (typeof EMOTES)[number];

const id = v.pipe(v.string(), v.maxLength(40));
const level = v.picklist(BOT_LEVELS);
const chatText = v.pipe(
  v.string(),
  v.transform(cleanLine),
  v.check((text) => text !== '' && lengthOf(text) <= MAX_CHAT_LENGTH),
);

const lobbyRequestSchema = v.variant('type', [
  v.object({ type: v.literal('ready'), ready: v.boolean() }),
  v.object({ type: v.literal('seat'), seated: v.boolean() }),
  v.object({ type: v.literal('options'), options: matchOptionsSchema }),
  v.object({ type: v.literal('add-bot'), level }),
  v.object({ type: v.literal('bot-level'), id, level }),
  v.object({ type: v.literal('undo-kick') }),
  v.object({ type: v.literal('team'), id, team: wholeNumber(2) }),
]);

export const clientMessageSchema = v.variant('type', [
  /** Every move that is still unconfirmed, oldest first. */
  v.object({
    type: v.literal('moves'),
    round: wholeNumber(),
    moves: v.pipe(v.array(sentMoveSchema), v.maxLength(MAX_PENDING)),
  }),
  v.object({ type: v.literal('ping') }),
  v.object({ type: v.literal('resync') }),
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('kick'), id }),
  v.object({ type: v.literal('phrase'), phrase: v.picklist([...PHRASES, ...EMOTES]) }),
  v.object({ type: v.literal('text'), text: chatText }),
  lobbyRequestSchema,
]);

export type LobbyRequest = v.InferOutput<typeof lobbyRequestSchema>;
export type ClientMessage = v.InferOutput<typeof clientMessageSchema>;

export interface Seat extends Player {
  readonly bot: BotLevel | null;
  readonly team: number;
  readonly ready: boolean;
  readonly wins: number;
}

export interface RoomView {
  readonly code: string;
  readonly kind: RoomKind;
  readonly hostId: string | null;
  readonly options: MatchOptions;
  readonly seats: readonly (Seat & { readonly online: boolean })[];
  readonly watchers: readonly Player[];
  /** How many people the host has removed and not let back. */
  readonly keptOut: number;
}

export interface RoomStatus {
  readonly clock: ClockReading;
  /** The database is not taking writes, so nothing is being confirmed. */
  readonly storeDown: boolean;
}

export interface Rated {
  readonly rating: number;
  readonly change: number;
}

export type Said = { readonly phrase: Phrase } | { readonly text: string };
export type Dismissal = ApiErrorCode | 'replaced' | 'left';

export type ServerMessage =
  | { readonly type: 'room'; readonly room: RoomView }
  /** The whole match so far. `ids` are its players', by seat. */
  | {
      readonly type: 'match';
      readonly round: number;
      readonly record: MatchRecord;
      readonly ids: readonly string[];
    }
  | {
      readonly type: 'actions';
      readonly round: number;
      readonly from: number;
      readonly actions: readonly MatchAction[];
    }
  | ({ readonly type: 'status' } & RoomStatus)
  | { readonly type: 'ratings'; readonly round: number; readonly byPlayer: Readonly<Record<string, Rated>> }
  | { readonly type: 'chat'; readonly from: Player; readonly said: Said }
  | { readonly type: 'dismissed'; readonly reason: Dismissal };
