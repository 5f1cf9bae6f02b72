// The classic campaign: eleven levels, each with its own gravity, played for a score.
import * as v from 'valibot';
import { CAMPAIGN_LEVELS, DIFFICULTIES, DIFFICULTY_IDS, type DifficultyId } from '../../content/campaign.ts';
import { rectangle } from '../../content/level.ts';
import { PAIR_REFUND_MS, type Play } from '../play.ts';
import type { Mode } from './mode.ts';
import { usualStars } from './summary.ts';

export const POINTS_PER_LIFE = 20;
export const POINTS_PER_HINT = 10;

/** Clearing a level earns this many lives and hints, which do not count towards that level's bonus. */
const EARNED = 1;

export interface CampaignOptions {
  readonly difficulty: DifficultyId;
}

/** The bonus for clearing a level, with the parts that it adds up from. */
export interface LevelBonus {
  readonly base: number;
  readonly secondsSaved: number;
  readonly lives: number;
  readonly hints: number;
  readonly multiplier: number;
  readonly total: number;
}

export function levelBonus(play: Play, level: number): LevelBonus {
  const { rules, pairs, now } = play;
  const [lives, hints] = [play.shuffles - EARNED, play.hints - EARNED];
  // The clock never rises above full, so it is not used here: a faster player must always score more.
  const secondsSaved = Math.floor((rules.timeMs + PAIR_REFUND_MS * pairs - now) / 1000);
  const [base, multiplier] = [CAMPAIGN_LEVELS[level].bonus, level + 1];
  const total = base + multiplier * (secondsSaved + POINTS_PER_LIFE * lives + POINTS_PER_HINT * hints);
  return { base, secondsSaved, lives, hints, multiplier, total };
}

function score(plays: readonly Play[]): number {
  const bonusOf = (play: Play, level: number): number =>
    play.status === 'cleared' ? levelBonus(play, level).total : 0;
  return plays.reduce((sum, play, level) => sum + play.points + bonusOf(play, level), 0);
}

export const campaign: Mode<CampaignOptions> = {
  optionsSchema: v.object({ difficulty: v.picklist(DIFFICULTY_IDS) }),
  nextLevel({ difficulty }, cleared) {
    if (cleared.length === CAMPAIGN_LEVELS.length) return null;
    const { rows, cols, kinds, lives, hints, timeMs } = DIFFICULTIES[difficulty];
    const last = cleared.at(-1);
    return {
      deal: { layout: rectangle(rows, cols), uprightLayout: rectangle(cols, rows), kinds },
      gravity: [CAMPAIGN_LEVELS[cleared.length].gravity],
      timeMs,
      hints: last?.hints ?? hints,
      shuffles: last?.shuffles ?? lives,
      earns: EARNED,
      undo: false,
      rescue: 'paid',
    };
  },
  /** The stars are for the latest level alone, and the total is for the whole game. */
  summary: ({ plays, outcome }) => ({
    outcome,
    stars: plays.at(-1)?.status === 'cleared' ? usualStars(plays.slice(-1)) : [],
    total: { unit: 'points', value: score(plays) },
  }),
  score,
  lives: true,
  neverCalm: true,
};
