import { type Board, GRAVITIES } from '../engine/types.ts';
import { DIFFICULTIES, type DifficultyId } from './difficulties.ts';
import { type Play, type PlayAction, type PlayEvent, startPlay, stepPlay } from './play.ts';
import { type LevelBonus, levelBonus, pairPoints } from './scoring.ts';
import type { Progress, Refusal, Step } from './step.ts';

export const LEVEL_COUNT = GRAVITIES.length;
const PAIR_REFUND_MS = 3000;

export type LossReason = 'time' | 'dead-board' | 'gave-up';

export type CampaignPhase =
  | { readonly type: 'playing' }
  | { readonly type: 'cleared' | 'won'; readonly bonus: LevelBonus }
  | { readonly type: 'lost'; readonly reason: LossReason };

export interface Campaign {
  readonly difficulty: DifficultyId;
  readonly level: number;
  readonly lives: number;
  readonly hints: number;
  readonly score: number;
  readonly play: Play;
  /** Milliseconds played on this level. Pauses do not count, so the rules never hear of them. */
  readonly now: number;
  /** The value of `now` at which the time runs out. */
  readonly deadline: number;
  readonly phase: CampaignPhase;
}

/** `give-up` is what a shuffle becomes when no life is left to pay for it. */
export type CampaignAction = PlayAction | { readonly type: 'give-up'; readonly at: number };
export type CampaignEvent = PlayEvent | Exclude<CampaignPhase, { type: 'playing' }>;
type CampaignProgress = Progress<Campaign, CampaignEvent>;

type Purse = Pick<Campaign, 'difficulty' | 'lives' | 'hints' | 'score'>;

function startLevel({ difficulty, lives, hints, score }: Purse, level: number, board: Board): Campaign {
  const play = startPlay(board, GRAVITIES[level]);
  const deadline = DIFFICULTIES[difficulty].levelMs;
  return { difficulty, level, lives, hints, score, play, now: 0, deadline, phase: { type: 'playing' } };
}

export function startCampaign(difficulty: DifficultyId, board: Board): Campaign {
  const { lives, hints } = DIFFICULTIES[difficulty];
  return startLevel({ difficulty, lives, hints, score: 0 }, 0, board);
}

export function startNextLevel(cleared: Campaign, board: Board): Campaign {
  return startLevel(cleared, cleared.level + 1, board);
}

export function isOver({ phase }: Campaign): boolean {
  return phase.type === 'won' || phase.type === 'lost';
}

function lose(
  campaign: Campaign,
  reason: LossReason,
  events: readonly CampaignEvent[] = [],
): CampaignProgress {
  const phase = { type: 'lost', reason } as const;
  return { state: { ...campaign, phase }, events: [...events, phase] };
}

function clear(campaign: Campaign, events: readonly CampaignEvent[]): CampaignProgress {
  const { difficulty, level, lives, hints, score, play, now } = campaign;
  // Not the time on the clock, which is capped: faster must score more even on a full clock.
  const savedMs = DIFFICULTIES[difficulty].levelMs + PAIR_REFUND_MS * play.pairs - now;
  const bonus = levelBonus(level, Math.floor(savedMs / 1000), lives, hints);
  const phase = { type: level === LEVEL_COUNT - 1 ? 'won' : 'cleared', bonus } as const;
  return {
    state: { ...campaign, score: score + bonus.total, lives: lives + 1, hints: hints + 1, phase },
    events: [...events, phase],
  };
}

/** Lets time pass. */
export function advanceCampaign(campaign: Campaign, now: number): CampaignProgress {
  if (campaign.phase.type !== 'playing' || now <= campaign.now) return { state: campaign, events: [] };
  if (now >= campaign.deadline) return lose({ ...campaign, now: campaign.deadline }, 'time');
  return { state: { ...campaign, now }, events: [] };
}

function refusalOf(campaign: Campaign, action: CampaignAction): Refusal | null {
  if (campaign.phase.type !== 'playing' || action.at >= campaign.deadline) return 'over';
  if (action.at < campaign.now) return 'out-of-order';
  if (action.type === 'hint' && campaign.hints === 0 && !campaign.play.hint) return 'no-hints';
  if (action.type === 'shuffle' && campaign.lives === 0) return 'no-shuffles';
  if (action.type === 'give-up' && campaign.lives > 0) return 'not-allowed';
  return null;
}

export function stepCampaign(campaign: Campaign, action: CampaignAction): Step<Campaign, CampaignEvent> {
  const refused = refusalOf(campaign, action);
  if (refused) return { refused };
  if (action.type === 'give-up') return lose({ ...campaign, now: action.at }, 'gave-up');
  const step = stepPlay(campaign.play, action);
  if ('refused' in step) return step;

  let { lives, hints, score, deadline } = campaign;
  for (const event of step.events) {
    if (event.type === 'shuffled') lives--;
    if (event.type === 'hinted' && !campaign.play.hint) hints--;
    if (event.type === 'taken') {
      score += pairPoints(event);
      deadline = Math.min(deadline + PAIR_REFUND_MS, action.at + DIFFICULTIES[campaign.difficulty].levelMs);
    }
  }
  // Written out, because a spread here takes a fifth of the time to replay a campaign.
  const { difficulty, level, phase } = campaign;
  const state = { difficulty, level, lives, hints, score, play: step.state, now: action.at, deadline, phase };
  if (state.play.status === 'cleared') return clear(state, step.events);
  if (state.play.status === 'dead' && lives === 0) return lose(state, 'dead-board', step.events);
  return { state, events: step.events };
}
