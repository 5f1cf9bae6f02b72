// Two on one screen: a race between two games of one deal, and the tally of such races.
import { kindsFor, rectangle } from '../content/level.ts';
import { SIZES } from '../content/sizes.ts';
import { countTiles } from '../engine/board.ts';
import { dealLayout, writeBoard } from './dealing.ts';
import { HEAD_STARTS, type HeadStart, headStartToOffer, withHeadStart } from './head-start.ts';
import { type BoardRecord, boardRecord } from './modes/board.ts';
import type { Play } from './play.ts';
import { newLog } from './record.ts';

/** Those that half of a phone's screen can show. */
export const TWO_SIZES = ['tiny', 'little', 'small', 'easy'] as const;
export type TwoSize = (typeof TWO_SIZES)[number];

const HINTS = 2;

export type Both<T> = readonly [T, T];
export type PlayerIndex = 0 | 1;
export const PLAYERS: Both<PlayerIndex> = [0, 1];

export function both<T>(of: (player: PlayerIndex) => T): [T, T] {
  return [of(0), of(1)];
}

export function rivalOf(player: PlayerIndex): PlayerIndex {
  return player === 0 ? 1 : 0;
}

export function dealRace(size: TwoSize, headStarts: Both<HeadStart>, seed: string): Both<BoardRecord> {
  const layout = rectangle(SIZES[size].rows, SIZES[size].cols);
  const deal = dealLayout({ layout, kinds: kindsFor(layout) }, 'none', seed);
  return both((player) =>
    boardRecord(
      { gravity: 'none', hints: HINTS },
      newLog(writeBoard(withHeadStart(deal, ['none'], headStarts[player]))),
    ),
  );
}

export function winnerOf(plays: Both<Play>): PlayerIndex | undefined {
  return PLAYERS.find((player) => plays[player].status === 'cleared');
}

export interface Offer {
  readonly player: PlayerIndex;
  readonly headStart: HeadStart;
}

/** What would even out a one-sided race: less of a head start for a winner who had one, or more for the loser. */
export function offerAfter(plays: Both<Play>, headStarts: Both<HeadStart>): Offer | null {
  const winner = winnerOf(plays);
  if (winner === undefined) return null;
  const loser = rivalOf(winner);
  const headStart = headStartToOffer(
    headStarts[loser],
    plays[loser].tilesLeft / countTiles(plays[loser].dealt),
  );
  if (headStart === null) return null;
  const less = HEAD_STARTS[HEAD_STARTS.indexOf(headStarts[winner]) - 1];
  return less === undefined ? { player: loser, headStart } : { player: winner, headStart: less };
}
