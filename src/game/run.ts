import { boardFromRows, boardToRows, countKinds } from '../engine/board.ts';
import { deal } from '../engine/deal.ts';
import { type Board, GRAVITIES } from '../engine/types.ts';
import {
  advanceCampaign,
  type Campaign,
  type CampaignAction,
  type CampaignEvent,
  startCampaign,
  startNextLevel,
  stepCampaign,
} from './campaign.ts';
import { DIFFICULTIES, type DifficultyId } from './difficulties.ts';
import { shuffleAction } from './play.ts';
import { type BoardLog, type CampaignRecord, RECORD_VERSION, type RecordFault } from './record.ts';
import type { Progress, Step } from './step.ts';

/** A campaign together with the record that leads to it. */
export interface Run {
  readonly campaign: Campaign;
  readonly record: CampaignRecord;
}

function dealLevel(difficulty: DifficultyId, level: number, seed: string): Board {
  return deal({ ...DIFFICULTIES[difficulty], gravity: GRAVITIES[level], seed }).board;
}

function newLog(board: Board): BoardLog<CampaignAction> {
  return { board: boardToRows(board), actions: [], elapsed: 0 };
}

export function startRun(difficulty: DifficultyId, seed: string): Run {
  const board = dealLevel(difficulty, 0, seed);
  return {
    campaign: startCampaign(difficulty, board),
    record: { version: RECORD_VERSION, mode: 'campaign', options: { difficulty }, logs: [newLog(board)] },
  };
}

export function runNextLevel({ campaign, record }: Run, seed: string): Run {
  const board = dealLevel(campaign.difficulty, campaign.level + 1, seed);
  return {
    campaign: startNextLevel(campaign, board),
    record: { ...record, logs: [...record.logs, newLog(board)] },
  };
}

function logged({ record }: Run, campaign: Campaign, added: readonly CampaignAction[]): Run {
  const { board, actions } = record.logs[campaign.level];
  const log = { board, actions: [...actions, ...added], elapsed: campaign.now };
  return { campaign, record: { ...record, logs: [...record.logs.slice(0, -1), log] } };
}

export function advanceRun(run: Run, now: number): Progress<Run, CampaignEvent> {
  const { state, events } = advanceCampaign(run.campaign, now);
  return { state: logged(run, state, []), events };
}

/** Takes an action and, if that leaves the board dead, the shuffle from `seed` that rescues it. */
export function stepRun(run: Run, action: CampaignAction, seed: string): Step<Run, CampaignEvent> {
  const step = stepCampaign(run.campaign, action);
  if ('refused' in step) return step;
  const next = logged(run, step.state, [action]);
  const { play, phase } = step.state;
  if (play.status !== 'dead' || phase.type !== 'playing') return { state: next, events: step.events };
  const rescue = stepRun(next, shuffleAction(play, action.at, seed), seed);
  return 'refused' in rescue ? rescue : { state: rescue.state, events: [...step.events, ...rescue.events] };
}

function isDealOf(difficulty: DifficultyId, board: Board): boolean {
  const { rows, cols, kinds } = DIFFICULTIES[difficulty];
  const full = board.rows === rows && board.cols === cols && !board.cells.includes(0);
  return full && [...countKinds(board)].every(([kind, count]) => kind <= kinds && count % 2 === 0);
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
