import type { Deck } from '../content/decks/deck.ts';
import { DECK_VERSION, storedDeckSchema } from './deck.ts';
import { type FileProblem, readVersioned } from './files.ts';
import { packJson, unpackJson } from './link-code.ts';

/** Enough for 500 cards with 60 汉字 on both faces. */
const MAX_DECK_LINK_LENGTH = 200_000;

export async function readDeckLink(code: string): Promise<Deck | FileProblem> {
  const json = await unpackJson(code, MAX_DECK_LINK_LENGTH);
  if (typeof json !== 'string') return json;
  const read = readVersioned(json, DECK_VERSION, storedDeckSchema);
  return 'problem' in read ? read : { name: read.name, cards: read.cards };
}

/** Gives the code for a link. The code is read back first, so that a deck too large to open is refused here. */
export async function writeDeckLink({ name, cards }: Deck): Promise<string | FileProblem> {
  const code = await packJson({ version: DECK_VERSION, name, cards });
  const read = await readDeckLink(code);
  return 'problem' in read ? read : code;
}
