// What a teacher takes away from a match.
import Papa from 'papaparse';
import type { Card } from '../../../content/decks/deck.ts';
import type { ClassResult } from '../../../formats/class-result.ts';

type Round = Pick<ClassResult, 'players' | 'cards'>;

const FORMULA = String.raw`\s*[=+\-@＝＋－＠]`;
const TRUTH_VALUE = '(true|false)$';
const MONTHS =
  'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t(ember)?)?|oct(ober)?|nov(ember)?|dec(ember)?';
/** Digits with no letters but those of a date, a time or an exponent: `007`, `3.10`, `May 12`, `3月5日`, `9 pm`, `1e5`. */
const NUMBER_OR_DATE = String.raw`(?=.*\p{Nd})([^\p{L}→]|${MONTHS}|[ap]m|\s[ap]$|e|[年月日时分秒上下午])+$`;
/** A spreadsheet shows a whole number of up to 11 digits as it was written. */
const PLAIN_NUMBER = String.raw`[1-9]\d{0,10}$`;
/** Text that a spreadsheet would run or change. It is written with an apostrophe in front, which keeps it as text. */
const NOT_READ_AS_TEXT = new RegExp(
  `^(?!${PLAIN_NUMBER})(${FORMULA}|${TRUTH_VALUE}|${NUMBER_OR_DATE})`,
  'iu',
);
/** Without it, Excel reads the file in the machine's own encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/** `headings` are for the name, place, seconds, pairs and misses. One who did not finish has no time. */
export function csvOf({ players, cards }: Round, headings: readonly string[]): string {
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
export function missedCards({ players, cards }: Round): (Card & { readonly misses: number })[] {
  return cards
    .map((card, index) => ({
      ...card,
      misses: players.reduce((sum, { cardMisses }) => sum + (cardMisses?.[index] ?? 0), 0),
    }))
    .filter(({ misses }) => misses > 0)
    .sort((one, other) => other.misses - one.misses);
}
