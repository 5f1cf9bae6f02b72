import { listMoves } from '../../src/engine/index.ts';
import { DEFAULT_OPTIONS } from '../../src/game/match/actions.ts';
import { dealMatch } from '../../src/game/match/deal.ts';
import { Referee } from '../../src/game/match/referee.ts';
import { pairAt } from '../../src/game/tiles.ts';

export const playersOf = (bots, sides = [...bots.keys()]) =>
  bots.map((bot, seat) => ({ name: `P${seat}`, avatar: 0, bot, side: sides[seat] }));

/** A take of the open pair with the highest kind, which is an item's where there is one. */
export function nextTake({ play }) {
  const kindOf = ([{ row, col }]) => play.board.cells[row * play.board.cols + col];
  const [move] = listMoves(play.board).sort((one, other) => kindOf(other) - kindOf(one));
  return move && { type: 'take', tiles: pairAt(play, move) };
}

export function playBots(levels, options, seed) {
  const referee = new Referee(dealMatch({ ...DEFAULT_OPTIONS, ...options }, playersOf(levels), seed), seed);
  referee.advance(3_600_000);
  return referee;
}
