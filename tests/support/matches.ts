import { listMoves } from '../../src/engine/index.ts';
import { DEFAULT_OPTIONS } from '../../src/game/match/actions.ts';
import { dealMatch } from '../../src/game/match/deal.ts';
import { Referee } from '../../src/game/match/referee.ts';
import { takeablePairs } from '../../src/game/play.ts';
import { pairAt } from '../../src/game/tiles.ts';

export const playersOf = (bots, sides = [...bots.keys()]) =>
  bots.map((bot, seat) => ({ name: `P${seat}`, avatar: 0, bot, side: sides[seat] }));

/** A take of the open pair with the highest kind, which is an item's where there is one. */
export function nextTake({ play }) {
  const kindOf = ([{ row, col }]) => play.board.cells[row * play.board.cols + col];
  const [move] = listMoves(play.board).sort((one, other) => kindOf(other) - kindOf(one));
  // A deck's right answer goes without a link, so its board may go on with no open pair.
  const tiles = move ? pairAt(play, move) : takeablePairs(play)[0]?.map((cell) => play.tiles.cells[cell]);
  return tiles && { type: 'take', tiles };
}

export function playBots(levels, options, seed) {
  const referee = new Referee(dealMatch({ ...DEFAULT_OPTIONS, ...options }, playersOf(levels), seed), seed);
  referee.advance(3_600_000);
  return referee;
}
