import * as v from 'valibot';

export const DECK_DRAFT_VERSION = 2;

const pairSchema = v.pipe(v.tuple([v.number(), v.number()]), v.readonly());

const commonEntries = {
  text: v.string(),
  /** The name that was typed. Until there is one, the deck is named after the list's title and sections. */
  name: v.optional(v.string()),
  /** The id of the kept deck that this draft is a change to. */
  replaces: v.optional(v.string()),
};

/** A list that is being written: its text, and the teacher's choices about how to read it. */
const draftSchema = v.object({
  version: v.literal(DECK_DRAFT_VERSION),
  ...commonEntries,
  /** The front's column and the back's, from 0. Without them, they are guessed. */
  columns: v.optional(pairSchema),
  wholeMeanings: v.optional(v.boolean()),
  /** The names of the sections that are not ticked. */
  unticked: v.optional(v.array(v.string())),
  /** The first and the last card to play, counted from 1 within the ticked sections. */
  range: v.optional(pairSchema),
  /** Cards that were changed by hand, by the key of their row. A row that was left out has `null`. */
  mends: v.optional(
    v.array(v.tuple([v.string(), v.nullable(v.object({ front: v.string(), back: v.string() }))])),
  ),
});

/** Version 1 held the rows as they had been read, with the front and the back first. */
const firstDraftSchema = v.object({
  version: v.literal(1),
  ...commonEntries,
  rows: v.array(v.object({ line: v.number(), cells: v.array(v.string()) })),
  /** The line that named the columns. */
  header: v.optional(v.number()),
});

export const deckDraftSchema = v.variant('version', [draftSchema, firstDraftSchema]);

export type DeckDraft = v.InferOutput<typeof draftSchema>;
export type StoredDeckDraft = v.InferOutput<typeof deckDraftSchema>;
