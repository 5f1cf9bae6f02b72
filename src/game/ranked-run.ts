import { writeBoard } from './dealing.ts';
import { phaseOf, playOf, replayGame } from './game.ts';
import type { SoloRecord } from './modes/index.ts';
import { FASTEST_PAIR_MS, type Play, shuffleOf } from './play.ts';

/**
 * A server's check of a run before it ranks it: the run wins its game, each dead board was shuffled in the one
 * way that follows from that board, and it could have been played in `ms`.
 */
export function isFairRun(record: SoloRecord, ms: number): boolean {
  let last: Play | undefined;
  let ownRescues = true;
  const game = replayGame(record, (boards) => {
    const play = playOf(boards);
    if (ownRescues && last?.status === 'dead')
      ownRescues = String(shuffleOf(last).board) === String(writeBoard(play.board).board);
    last = play;
  });
  if ('fault' in game || !ownRescues || phaseOf(game) !== 'won') return false;
  return ms >= FASTEST_PAIR_MS * game.plays.reduce((pairs, play) => pairs + play.pairs, 0);
}
