import { parOf, usualStars } from '../../game/modes/mode.ts';
import type { Play } from '../../game/play.ts';
import { formatClock, t } from '../i18n/index.ts';
import type { ResultProps } from './result.tsx';

/** The usual three stars of a cleared board, with their names. */
export function namedStars(play: Play, parMs = parOf(play)): ResultProps['stars'] {
  const labels = [t().starCleared, t().starUnaided, t().starWithin(formatClock(Math.floor(parMs / 1000)))];
  return usualStars(play, parMs).map((earned, index) => ({ earned, label: labels[index] }));
}
