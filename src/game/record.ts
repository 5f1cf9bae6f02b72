import type { Gravity } from '../engine/types.ts';
import type { CampaignAction } from './campaign.ts';
import type { DifficultyId } from './difficulties.ts';
import type { PlayAction } from './play.ts';
import type { Refusal } from './step.ts';

export const RECORD_VERSION = 1;

/** One board from its deal on. It holds boards, not seeds, so that a better dealer changes no old game. */
export interface BoardLog<Action> {
  readonly board: number[][];
  readonly actions: readonly Action[];
  /** Milliseconds played on it, which may run on past the last action. */
  readonly elapsed: number;
}

export interface CampaignRecord {
  readonly version: typeof RECORD_VERSION;
  readonly mode: 'campaign';
  readonly options: { readonly difficulty: DifficultyId };
  /** One for each level reached. */
  readonly logs: readonly BoardLog<CampaignAction>[];
}

/** One board outside the campaign: free play, a challenge, or the daily board. */
export interface BoardRecord {
  readonly version: typeof RECORD_VERSION;
  readonly mode: 'board';
  readonly options: { readonly gravity: Gravity };
  readonly logs: readonly [BoardLog<PlayAction>];
}

export function boardRecord(gravity: Gravity, log: BoardLog<PlayAction>): BoardRecord {
  return { version: RECORD_VERSION, mode: 'board', options: { gravity }, logs: [log] };
}

/** Where a record first breaks the rules. */
export interface RecordFault {
  readonly fault: Refusal | 'bad-deal' | 'level-not-reached' | 'no-rescue';
  readonly log: number;
  readonly action?: number;
}
