// What a page and its room say to each other over the socket.
import * as v from 'valibot';
import { type Card, MAX_CARDS } from '../content/decks/deck.ts';
import { cardSchema, deckSchema } from '../formats/deck.ts';
import { matchOptionsSchema, sentMoveSchema } from '../formats/match-record.ts';
import { nameSchema, type Person } from '../formats/players.ts';
import { cleanLine, lengthOf } from '../formats/text.ts';
import type { ClockReading } from '../game/clock.ts';
import { HEAD_STARTS, type HeadStart } from '../game/head-start.ts';
import type { MatchAction, MatchOptions, MatchRecord } from '../game/match/actions.ts';
import { MAX_PENDING } from '../game/match/follower.ts';
import { type Bot, RIVAL_IDS } from '../game/match/rivals.ts';
import type { Outcome } from '../game/match/standings.ts';
import { listOf, wholeNumber } from '../game/schemas.ts';
import type { ApiErrorCode } from './api.ts';
import type { RoomKind } from './room-policy.ts';

/** Colyseus wants a type for each message. Ours all have this one, and name their own inside. */
export const CHANNEL = 0;
export const MAX_CHAT_LENGTH = 120;
export const PODIUM_PLACES = 3;
/** The most that a class's cards may take as JSON. The server stores them, and sends them to every pupil. */
export const MAX_CLASS_DECK_BYTES = 120_000;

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
const rival = v.picklist(RIVAL_IDS);
const chatText = v.pipe(
  v.string(),
  v.transform(cleanLine),
  v.check((text) => text !== '' && lengthOf(text) <= MAX_CHAT_LENGTH),
);

const lobbyRequestSchema = v.variant('type', [
  v.object({ type: v.literal('ready'), ready: v.boolean() }),
  v.object({ type: v.literal('seat'), seated: v.boolean() }),
  v.object({ type: v.literal('options'), options: matchOptionsSchema }),
  v.object({ type: v.literal('add-bot'), rival }),
  v.object({ type: v.literal('swap-bot'), id, rival }),
  v.object({ type: v.literal('undo-kick') }),
  v.object({ type: v.literal('team'), id, team: wholeNumber(2) }),
  v.object({ type: v.literal('head-start'), id, share: v.picklist(HEAD_STARTS) }),
]);

export const clientMessageSchema = v.variant('type', [
  /** Every move that is still unconfirmed, oldest first. */
  v.object({
    type: v.literal('moves'),
    round: wholeNumber(),
    moves: v.pipe(v.array(sentMoveSchema), v.maxLength(MAX_PENDING)),
  }),
  /** The tile that this player has selected on a shared board, or 0. */
  v.object({ type: v.literal('select'), round: wholeNumber(), tile: wholeNumber(10_000) }),
  v.object({ type: v.literal('ping') }),
  v.object({ type: v.literal('resync') }),
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('kick'), id }),
  v.object({ type: v.literal('rename'), id, name: v.pipe(nameSchema, v.nonEmpty()) }),
  v.object({ type: v.literal('end-match') }),
  /** A deck may be too large for one message, so it is sent in parts. With no cards, the room goes back to tiles. */
  v.object({
    type: v.literal('deck'),
    name: deckSchema.entries.name,
    total: wholeNumber(MAX_CARDS),
    from: wholeNumber(MAX_CARDS),
    cards: listOf(cardSchema, MAX_CARDS),
  }),
  v.object({ type: v.literal('phrase'), phrase: v.picklist([...PHRASES, ...EMOTES]) }),
  v.object({ type: v.literal('text'), text: chatText }),
  lobbyRequestSchema,
]);

export type LobbyRequest = v.InferOutput<typeof lobbyRequestSchema>;
export type ClientMessage = v.InferOutput<typeof clientMessageSchema>;

export type DeckPart = Extract<ClientMessage, { type: 'deck' }>;

export interface LobbySeat extends Person {
  readonly bot: Bot | null;
  readonly team: number;
  readonly ready: boolean;
  readonly wins: number;
  readonly headStart?: HeadStart;
  /** The head start that would have made their last race closer. */
  readonly offer?: HeadStart | null;
}

export interface SeatView extends LobbySeat {
  readonly online: boolean;
  /** The pupil or the host has typed a name for this class. */
  readonly named?: boolean;
  /** The host chose this name, and the pupil cannot change it. */
  readonly renamed?: boolean;
}

export interface RoomView {
  readonly code: string;
  readonly kind: RoomKind;
  readonly hostId: string | null;
  readonly options: MatchOptions;
  readonly deck: { readonly name: string; readonly size: number; readonly sample: Card } | null;
  /** A pupil is sent only their own. */
  readonly seats: readonly SeatView[];
  readonly watchers: readonly Person[];
  /** How many people the host has removed and not let back. */
  readonly keptOut: number;
}

export interface PlayerProgress extends Omit<Person, 'rating'> {
  /** A pupil who has taken no pair has no place. */
  readonly place: number | null;
  /** It is given once the match is over. */
  readonly outcome?: Outcome;
  readonly pairs: number;
  /** Their time, once they have finished. */
  readonly ms: number | null;
  readonly misses: number;
  readonly away: boolean;
  /** How often this pupil missed each card, in the order of `ClassProgress.cards`. */
  readonly cardMisses?: readonly number[];
}

/** A class's match as a whole. */
export interface ClassProgress {
  readonly round: number;
  readonly over: boolean;
  readonly count: number;
  readonly finished: number;
  /** The number of pairs that each pupil must take. */
  readonly pairs: number;
  /** In order of place. A pupil is sent the leaders and themselves. */
  readonly players: readonly PlayerProgress[];
  /** The deck's cards. Only the host is sent them, once the match is over. */
  readonly cards: readonly Card[];
}

export interface Selection {
  readonly type: 'selected';
  readonly round: number;
  readonly seat: number;
  readonly tile: number;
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
  | Selection
  | { readonly type: 'progress'; readonly progress: ClassProgress }
  | ({ readonly type: 'status' } & RoomStatus)
  | { readonly type: 'ratings'; readonly round: number; readonly byPlayer: Readonly<Record<string, Rated>> }
  | { readonly type: 'chat'; readonly from: Person; readonly said: Said }
  /** The server's host has replaced the name of the person who gets this. */
  | { readonly type: 'name-reset'; readonly name: string }
  | { readonly type: 'dismissed'; readonly reason: Dismissal };
