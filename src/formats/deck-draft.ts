import * as v from 'valibot';

/** The list that is being written. Its rows are as read from `text`, or from a file, and as mended since. */
export const deckDraftSchema = v.object({
  version: v.literal(1),
  text: v.string(),
  rows: v.array(v.object({ line: v.number(), cells: v.array(v.string()) })),
  /** As typed. Until then the deck goes by the list's title. */
  name: v.optional(v.string()),
  title: v.optional(v.string()),
  /** The line that seems to name the columns. */
  header: v.optional(v.number()),
  /** The id of the kept deck that this is a change to. */
  replaces: v.optional(v.string()),
});

export type DeckDraft = v.InferOutput<typeof deckDraftSchema>;
