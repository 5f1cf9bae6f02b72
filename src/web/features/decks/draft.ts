// The list that is being written, and each way to change it.
import Papa from 'papaparse';
import { type Deck, MAX_DECK_NAME_LENGTH } from '../../../content/decks/deck.ts';
import { cleanFace, fitsIn } from '../../../formats/deck.ts';
import type { DeckDraft } from '../../../formats/deck-draft.ts';
import { type Cells, cardsOf, judgeRows, type List, type Row } from './read-rows.ts';

export const BLANK: DeckDraft = { version: 1, text: '', rows: [] };

/** `text` is what the list was read from. */
export function withList(draft: DeckDraft, { rows, header, title }: List, text: string): DeckDraft {
  return {
    ...draft,
    text,
    title,
    header: header?.line,
    rows: rows.map(({ line, cells }) => ({ line, cells: [...cells] })),
  };
}

/** Writes the text anew from the rows, as a spreadsheet would, so that typing goes on from what is shown. */
export function withRows(draft: DeckDraft, rows: readonly Cells[]): DeckDraft {
  const top = draft.title ? [[draft.title]] : [];
  const header = rows.findIndex(({ line }) => line === draft.header);
  return {
    ...draft,
    text: Papa.unparse([...top, ...rows.map(({ cells }) => cells)], { delimiter: '\t', newline: '\n' }),
    header: header < 0 ? undefined : top.length + header + 1,
    rows: rows.map(({ cells }, index) => ({ line: top.length + index + 1, cells: [...cells] })),
  };
}

/** With no cells, the row is left out. */
export function withRow(draft: DeckDraft, line: number, cells?: readonly string[]): DeckDraft {
  const rows = draft.rows.flatMap((row) => (row.line !== line ? [row] : cells ? [{ line, cells }] : []));
  return withRows(line === draft.header ? { ...draft, header: undefined } : draft, rows);
}

/** For a first row that was taken for a title, and is a card that lacks its back. */
export function withTitleAsRow(draft: DeckDraft, cells: readonly string[]): DeckDraft {
  return withRows({ ...draft, title: undefined }, [{ line: 0, cells }, ...draft.rows]);
}

export function withTwoColumns(draft: DeckDraft): DeckDraft {
  return withRows(
    draft,
    draft.rows.map(({ line, cells }) => ({ line, cells: cells.slice(0, 2) })),
  );
}

export function draftOf({ name, cards }: Deck, replaces: string): DeckDraft {
  return withRows(
    { ...BLANK, name, replaces },
    cards.map(({ front, back }, line) => ({ line, cells: [front, back] })),
  );
}

/** A title that is too long for a name is cut short. */
export function nameOf({ name, title = '' }: DeckDraft): string {
  return (
    name ?? (fitsIn(title, MAX_DECK_NAME_LENGTH) ? title : [...title].slice(0, MAX_DECK_NAME_LENGTH).join(''))
  );
}

export function deckOf(draft: DeckDraft, rows: readonly Row[] = judgeRows(draft.rows)): Deck {
  return { name: cleanFace(nameOf(draft)), cards: cardsOf(rows) };
}
