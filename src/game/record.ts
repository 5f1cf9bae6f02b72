import type { CampaignAction } from './campaign.ts';
import type { DifficultyId } from './difficulties.ts';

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

/** Where a record first breaks the rules. */
export interface RecordFault {
  readonly fault: string;
  readonly log: number;
  readonly action?: number;
}
