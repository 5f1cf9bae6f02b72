// Dealing the daily board, and the server's check of a run.
import { CAMPAIGN_LEVELS, DIFFICULTIES } from '../content/campaign.ts';
import { rectangle } from '../content/level.ts';
import { dealLevel, writeBoard } from './dealing.ts';
import { playOf, replayGame } from './game.ts';
import { type BoardRecord, boardRecord } from './modes/board.ts';
import { FASTEST_PAIR_MS, type Play, type SoloAction, shuffleOf } from './play.ts';
import { newLog } from './record.ts';

const DAY_MS = 86_400_000;

/** `day` is written 2026-12-25. The campaign's gravities take turns. */
export function dealDaily(day: string, seed: string): BoardRecord {
  const { gravity } = CAMPAIGN_LEVELS[(Date.parse(day) / DAY_MS) % CAMPAIGN_LEVELS.length];
  const { rows, cols, kinds } = DIFFICULTIES.normal;
  const board = dealLevel({ deal: { layout: rectangle(rows, cols), kinds }, gravity: [gravity] }, seed);
  return boardRecord({ gravity }, newLog(board));
}

/** Whether `actions` clear the day's board with pairs and its own rescues alone, and could have done so in `ms`. */
export function isDailyRun(
  { options, logs }: BoardRecord,
  actions: readonly SoloAction[],
  ms: number,
): boolean {
  let last: Play | undefined;
  let ownRescues = true;
  const game = replayGame(boardRecord({ ...options, day: 'any' }, { ...logs[0], actions }), (boards) => {
    const play = playOf(boards);
    if (ownRescues && last?.status === 'dead')
      ownRescues = String(shuffleOf(last).board) === String(writeBoard(play.board).board);
    last = play;
  });
  return !('fault' in game) && ownRescues && last?.status === 'cleared' && ms >= last.pairs * FASTEST_PAIR_MS;
}
