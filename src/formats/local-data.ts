// What the page keeps in the browser. Each format has its own version, and old versions must keep opening.
import * as v from 'valibot';
import { CAMPAIGN_LEVELS, DIFFICULTY_IDS } from '../content/campaign.ts';
import { CHAPTER_IDS } from '../content/journey/level.ts';
import { DECK_LINKS } from '../game/deck/plan-schema.ts';
import { wholeNumber } from '../game/schemas.ts';
import { soloRecordSchema } from './record.ts';

/** Milliseconds since 1970, up to the last that a `Date` can hold. */
export const dateSchema = wholeNumber(8.64e15);

export const scoreSchema = v.object({
  version: v.literal(1),
  difficulty: v.picklist(DIFFICULTY_IDS),
  name: v.string(),
  score: wholeNumber(),
  level: wholeNumber(CAMPAIGN_LEVELS.length - 1),
  won: v.boolean(),
  date: dateSchema,
});

/** These are open from the start. Each chapter has a set too, under its own name. */
export const USUAL_TILE_SET_IDS = ['animals', 'flat', 'mahjong'] as const;
export const TILE_SET_IDS = [...USUAL_TILE_SET_IDS, ...CHAPTER_IDS] as const;
export type TileSetId = (typeof TILE_SET_IDS)[number];

export const settingsSchema = v.object({
  version: v.literal(1),
  /** `null` follows the browser. */
  language: v.nullable(v.picklist(['zh', 'en'])),
  tileSet: v.picklist(TILE_SET_IDS),
  /**
   * The animals are the default set, so `tileSet` alone cannot tell that the player picked them in place of the
   * chapters' sets.
   */
  choseAnimals: v.optional(v.boolean()),
  music: v.boolean(),
  effects: v.boolean(),
  vibration: v.optional(v.boolean(), true),
  calm: v.optional(v.boolean(), false),
  /** Whether a deck's card is spoken when it is picked. */
  speech: v.optional(v.boolean(), true),
  deckLinks: v.optional(v.picklist(DECK_LINKS), 'any'),
  /** Large and relaxed: larger text, and tiles that take all the room. Turning it on turns Calm on too. */
  large: v.optional(v.boolean()),
  /** Free play's two aids. */
  lightUp: v.optional(v.boolean()),
  preview: v.optional(v.boolean()),
  /** A finished chapter's look and tune, for every mode. */
  theme: v.optional(v.nullable(v.picklist(CHAPTER_IDS)), null),
  /** The name last put on the leaderboard. */
  name: v.string(),
  /** Whether the first-time tips have done their job. */
  hasTakenPair: v.boolean(),
});

export type Score = v.InferOutput<typeof scoreSchema>;
export type Settings = v.InferOutput<typeof settingsSchema>;

export const identitySchema = v.object({ version: v.literal(1), token: v.string() });

/** The players whose chat this browser hides, the latest last. */
export const mutedSchema = v.object({ version: v.literal(1), ids: v.array(v.string()) });

/** What a player last did in a room. `closedRound` is the last match whose result they put away. */
export const staySchema = v.object({
  version: v.literal(1),
  date: dateSchema,
  as: v.picklist(['seated', 'playing', 'watching', 'leading', 'leaving']),
  closedRound: wholeNumber(),
});

export type Stay = v.InferOutput<typeof staySchema>;

/** The game behind a line of the leaderboard or a daily result, under the same id. */
export const replaySchema = v.object({ version: v.literal(1), record: soloRecordSchema });

/** The best game of one contest, such as the fastest clearing of one deal. */
export const bestSchema = v.object({ version: v.literal(1), date: dateSchema, record: soloRecordSchema });
