// What a teacher takes away from a match.
import Papa from 'papaparse';
import type { Card } from '../../../content/decks/deck.ts';
import type { ClassProgress } from '../../../protocol/messages.ts';

/** Text that a spreadsheet would run, or would change: `007` to 7, and `3-12` to a date. */
const NOT_READ_AS_TEXT = /^(\s*[=+\-@＝＋－＠]|0\d+$|\d+([-/:]\d+)+$|\d+e\d+$)/i;
/** Without it, Excel reads the file in the machine's own encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/** `headings` are for the name, place, seconds, pairs and misses. One who did not finish has no time. */
export function csvOf({ players, cards }: ClassProgress, headings: readonly string[]): string {
  // Each match deals the cards in another order, and its columns should stay where they were.
  const columns = cards
    .map(({ front, back }, index) => ({ heading: `${front} → ${back}`, index }))
    .sort((one, other) => one.heading.localeCompare(other.heading, 'zh', { numeric: true }));
  const rows = players.map(({ name, place, ms, pairs, misses, cardMisses = [] }) => {
    const seconds = ms === null ? '' : Math.floor(ms / 100) / 10;
    return [name, place, seconds, pairs, misses, ...columns.map(({ index }) => cardMisses[index])];
  });
  const header = [...headings, ...columns.map(({ heading }) => heading)];
  return `${BYTE_ORDER_MARK}${Papa.unparse([header, ...rows], { escapeFormulae: NOT_READ_AS_TEXT })}\r\n`;
}

/** The cards that anyone missed, the worst first. */
export function missedCards({ players, cards }: ClassProgress): (Card & { readonly misses: number })[] {
  return cards
    .map((card, index) => ({
      ...card,
      misses: players.reduce((sum, { cardMisses }) => sum + (cardMisses?.[index] ?? 0), 0),
    }))
    .filter(({ misses }) => misses > 0)
    .sort((one, other) => other.misses - one.misses);
}
