// What a result says of one cleared board, in any mode.
import { parOf, usualStars } from '../../game/modes/mode.ts';
import type { Play } from '../../game/play.ts';
import { formatClock, formatCombo, formatDuration, t } from '../i18n/index.ts';
import { Figures } from '../ui/figures.tsx';
import type { ResultProps } from './result.tsx';

/** The usual three stars of a cleared board, with their names. */
export function namedStars(play: Play, parMs = parOf(play)): ResultProps['stars'] {
  const labels = [t().starCleared, t().starUnaided, t().starWithin(formatClock(Math.floor(parMs / 1000)))];
  return usualStars(play, parMs).map((earned, index) => ({ earned, label: labels[index] }));
}

/** A cleared board's figures, for the fold under the total. */
export function boardSum({ now, pairs, bestCombo }: Play): ResultProps['sum'] {
  const figures = [
    [t().time, formatDuration(now)],
    [t().secondsPerPair, (now / pairs / 1000).toFixed(1)],
    [t().bestCombo, formatCombo(bestCombo)],
  ] as const;
  return { label: t().details, content: <Figures figures={figures} /> };
}
