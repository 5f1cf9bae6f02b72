import { CAMPAIGN_LEVELS, DIFFICULTIES, type DifficultyId } from '../../content/campaign.ts';
import { rectangle } from '../../content/level.ts';
import { PAIR_REFUND_MS, type Play } from '../play.ts';
import type { Mode } from './mode.ts';

export const POINTS_PER_LIFE = 20;
export const POINTS_PER_HINT = 10;

/** A life and a hint, which come after the level's bonus. */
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
  // Not the time on the clock, which is capped: faster must score more even on a full clock.
  const secondsSaved = Math.floor((rules.timeMs + PAIR_REFUND_MS * pairs - now) / 1000);
  const [base, multiplier] = [CAMPAIGN_LEVELS[level].bonus, level + 1];
  const total = base + multiplier * (secondsSaved + POINTS_PER_LIFE * lives + POINTS_PER_HINT * hints);
  return { base, secondsSaved, lives, hints, multiplier, total };
}

export function campaign({ difficulty }: CampaignOptions): Mode<'campaign'> {
  const { rows, cols, kinds, lives, hints, timeMs } = DIFFICULTIES[difficulty];
  return {
    name: 'campaign',
    lives: true,
    neverCalm: true,
    nextLevel(cleared) {
      const last = cleared.at(-1);
      if (cleared.length === CAMPAIGN_LEVELS.length) return null;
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
    score: (plays) =>
      plays.reduce(
        (sum, play, level) =>
          sum + play.points + (play.status === 'cleared' ? levelBonus(play, level).total : 0),
        0,
      ),
  };
}
