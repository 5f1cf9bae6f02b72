import { boardFromRows, countKinds } from '../engine/board.ts';
import type { Board } from '../engine/types.ts';
import { advanceCampaign, type Campaign, startCampaign, startNextLevel, stepCampaign } from './campaign.ts';
import { DIFFICULTIES, type DifficultyId } from './difficulties.ts';
import type { CampaignRecord, RecordFault } from './record.ts';
import type { Run } from './run.ts';

function isDealOf(difficulty: DifficultyId, board: Board): boolean {
  const { rows, cols, kinds } = DIFFICULTIES[difficulty];
  const full = board.rows === rows && board.cols === cols && !board.cells.includes(0);
  const counts = [...countKinds(board)];
  const isFairShare = (count: number): boolean =>
    count % 2 === 0 && Math.abs(count - (rows * cols) / kinds) < 2;
  return (
    full && counts.length === kinds && counts.every(([kind, count]) => kind <= kinds && isFairShare(count))
  );
}

/** Plays a record through the rules. A record holds no score or clock of its own to be trusted. */
export function replayRun(record: CampaignRecord): Run | RecordFault {
  const { difficulty } = record.options;
  let campaign: Campaign | undefined;
  for (const [log, { board: rows, actions, elapsed }] of record.logs.entries()) {
    const board = boardFromRows(rows);
    if (!isDealOf(difficulty, board)) return { fault: 'bad-deal', log };
    if (campaign && campaign.phase.type !== 'cleared') return { fault: 'level-not-reached', log };
    campaign = campaign ? startNextLevel(campaign, board) : startCampaign(difficulty, board);
    for (const [index, action] of actions.entries()) {
      const step = stepCampaign(campaign, action);
      if ('refused' in step) return { fault: step.refused, log, action: index };
      campaign = step.state;
    }
    campaign = advanceCampaign(campaign, elapsed).state;
    if (campaign.phase.type === 'playing' && campaign.play.status !== 'open')
      return { fault: 'no-rescue', log };
  }
  return campaign ? { campaign, record } : { fault: 'bad-deal', log: 0 };
}
