// The list that is being written, the ways to change it, and the deck that it makes.
import { splitGraphemes } from 'unicode-segmenter/grapheme';
import { type Card, type Deck, MAX_CARDS, MAX_DECK_NAME_LENGTH } from '../../../content/decks/deck.ts';
import { cleanFace } from '../../../formats/deck.ts';
import { DECK_DRAFT_VERSION, type DeckDraft, type StoredDeckDraft } from '../../../formats/deck-draft.ts';
import { type List, type Refusal, type Row, readList, refusalOf } from './list/list.ts';
import { readTable, writeTable } from './list/table.ts';

export const BLANK: DeckDraft = { version: DECK_DRAFT_VERSION, text: '' };

/** A deck is named after its ticked sections when they are no more than this. */
const SECTIONS_IN_NAME = 2;

/** What a list comes to, once the teacher's mends, ticks and range are applied. */
export interface Selection {
  /** The rows that are the deck's cards. */
  readonly chosen: readonly Row[];
  readonly refused: readonly (Row & { readonly reason: Refusal })[];
  /** The title and the header. They are shown, because either may be a card that was misread. */
  readonly frame: readonly Row[];
  /** How many cards the ticked sections hold, and the first and last of them that are played. */
  readonly total: number;
  readonly range: readonly [from: number, to: number];
  readonly ticked: readonly string[];
}

export function select(list: List, { mends, unticked = [], range }: DeckDraft): Selection {
  const mended = new Map(mends);
  // A list that has been typed down to one section shows no ticks, so none of it may be hidden.
  const hidden = new Set(list.sections.length > 1 ? unticked : []);
  const seen = new Set<string>();
  const cards: Row[] = [];
  const frame: Row[] = [];
  const refused: Selection['refused'][number][] = [];
  for (const read of list.rows) {
    const mend = mended.get(read.key);
    const row = mend ? { ...read, card: mend, frame: undefined, isShortened: false } : read;
    if (hidden.has(row.section) || (row.frame === 'heading' && list.sections.length > 1)) continue;
    const faces = [row.card.front, row.card.back].sort().join('\n');
    const reason = mend === null ? 'left-out' : seen.has(faces) ? 'duplicate' : refusalOf(row.card);
    if (row.frame) frame.push(row);
    else if (reason) refused.push({ ...row, reason });
    else {
      seen.add(faces);
      cards.push(row);
    }
  }
  const [first, last] = range ?? [1, cards.length];
  const from = Math.max(1, Math.min(first, cards.length));
  const to = Math.min(Math.max(from, last), from + MAX_CARDS - 1, cards.length);
  const ticked = list.sections.filter((section) => !hidden.has(section));
  return {
    chosen: cards.slice(from - 1, to),
    refused,
    frame,
    total: cards.length,
    range: [from, to],
    ticked,
  };
}

/** The list's title and the part of it that is played, cut to the length that a name may have. */
function suggestedName({ title, sections }: List, { ticked, range, chosen, total }: Selection): string {
  const someTicked = ticked.length < sections.length && ticked.length <= SECTIONS_IN_NAME;
  // Several headings would crowd out the title, so each is cut after its number: "Unit 2 My bag" gives "Unit 2".
  const headings =
    ticked.length > 1 ? ticked.map((heading) => heading.match(/^\D*\d+/)?.[0] ?? heading) : ticked;
  const part = [someTicked && headings.join(', '), chosen.length < total && range.join('–')]
    .filter(Boolean)
    .join(' ');
  const cut = (text: string, length: number): string => [...splitGraphemes(text)].slice(0, length).join('');
  const roomForTitle = Math.max(MAX_DECK_NAME_LENGTH / 2, MAX_DECK_NAME_LENGTH - part.length - 1);
  return cut(`${cut(title ?? '', roomForTitle)} ${part}`.trim(), MAX_DECK_NAME_LENGTH);
}

export function deckOf(list: List, selection: Selection, name = suggestedName(list, selection)): Deck {
  return { name: cleanFace(name), cards: selection.chosen.map(({ card }) => card) };
}

/** A card of `null` leaves its row out, and `undefined` puts the row back as it was read. */
export function withMends(
  draft: DeckDraft,
  changes: readonly [key: string, card?: Card | null][],
): DeckDraft {
  const mends = new Map(draft.mends);
  for (const [key, card] of changes)
    if (card === undefined) mends.delete(key);
    else mends.set(key, card);
  return { ...draft, mends: [...mends] };
}

/** Mends each line that would be tidied into something other than its card, so that the cards stay as they are. */
function keeping(draft: DeckDraft, cardsByLine: ReadonlyMap<number, Card>): DeckDraft {
  const { rows } = readList(readTable(draft.text) ?? [], draft.columns, draft.wholeMeanings);
  const changes = rows.flatMap(({ key, line, card, frame }): [string, Card][] => {
    const kept = cardsByLine.get(line);
    return kept && (frame || kept.front !== card.front || kept.back !== card.back) ? [[key, kept]] : [];
  });
  return withMends(draft, changes);
}

export function draftOf({ name, cards }: Deck, replaces: string): DeckDraft {
  const text = writeTable(cards.map(({ front, back }) => [front, back]));
  return keeping({ ...BLANK, text, name, replaces }, new Map(cards.map((card, index) => [index + 1, card])));
}

export function upgraded(stored: StoredDeckDraft): DeckDraft {
  if (stored.version === DECK_DRAFT_VERSION) return stored;
  const { text, name, replaces, rows, header } = stored;
  const cards = rows.filter(
    ({ line, cells }) => line !== header && cells.length === 2 && cells.every(Boolean),
  );
  const cardsByLine = new Map(cards.map(({ line, cells: [front, back] }) => [line, { front, back }]));
  return keeping({ ...BLANK, text, name, replaces }, cardsByLine);
}
