import { boardToRows } from '../engine/board.ts';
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
import { type BoardLog, type CampaignRecord, RECORD_VERSION } from './record.ts';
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
