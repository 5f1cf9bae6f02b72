// The result of a solo game, made from its mode's summary.
import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import playIcon from 'icon:ph/play-fill';
import leaveIcon from 'icon:ph/sign-out-bold';
import type { VNode } from 'preact';
import { summaryOf } from '../../game/game.ts';
import type { SoloRecord } from '../../game/modes/index.ts';
import { isBetter, type Star, type Total, timeOf } from '../../game/modes/summary.ts';
import { longestStreakOf, type Play } from '../../game/play.ts';
import { formatClock, formatDuration, formatNumber } from '../i18n/index.ts';
import { Button } from '../ui/button.tsx';
import { Figures } from '../ui/figures.tsx';
import { goUp } from '../ui/route.ts';
import type { SoloProps } from './mode-page.ts';
import { Result, type ResultProps } from './result.tsx';
import { t } from './result-words.ts';

const FORMATS = { points: formatNumber, ms: formatDuration, 'tiles-left': formatNumber };

function labelOf(star: Star): string {
  return star.for === 'time'
    ? t().starWithin(formatClock(Math.floor(star.parMs / 1000)))
    : t().stars[star.for];
}

export function shownTotal({ unit, value }: Total): NonNullable<ResultProps['total']> {
  return { label: t().totals[unit], value, format: FORMATS[unit] };
}

/** The figures in the fold under the total. */
function details(plays: readonly Play[]): ResultProps['sum'] {
  const [ms, pairs] = [timeOf(plays), plays.reduce((sum, play) => sum + play.pairs, 0)];
  const figures = [
    [t().time, formatDuration(ms)],
    [t().secondsPerPair, (ms / pairs / 1000).toFixed(1)],
  ] as const;
  return { label: t().details, content: <Figures figures={figures} /> };
}

/** The step onward: to the next level, or to a new try once the game is over. */
export function OnwardButton<Logged extends SoloRecord>({ solo, restart }: SoloProps<Logged>): VNode {
  return solo.phase.value === 'cleared' ? (
    <Button look="primary" icon={playIcon} action="next-level" autofocus onClick={() => solo.nextLevel()}>
      {t().nextLevel}
    </Button>
  ) : (
    <Button look="primary" icon={restartIcon} action="play-again" onClick={restart}>
      {t().playAgain}
    </Button>
  );
}

/** A mode's own result gives only the parts that differ, and anything more as children. */
export function SoloResult<Logged extends SoloRecord>({
  solo,
  restart,
  children,
  ...own
}: SoloProps<Logged> & Partial<ResultProps>): VNode {
  const { record, mode, plays } = solo.game.value;
  const { outcome, stars, total } = summaryOf(solo.game.value);
  const { loss } = solo.play;
  const hidesTotal = total.unit === 'ms' && solo.calm.value;
  const best = !hidesTotal && solo.bestBefore;
  const footer = (
    <>
      <Button look="tool" icon={leaveIcon} action="quit" onClick={goUp}>
        {t().leave}
      </Button>
      <OnwardButton solo={solo} restart={restart} />
    </>
  );
  return (
    <Result
      title={loss ? t().lossReason[loss] : t().cleared}
      outcome={outcome}
      stars={
        stars.length > 0 ? stars.map((star) => ({ earned: star.earned, label: labelOf(star) })) : undefined
      }
      total={hidesTotal ? undefined : shownTotal(total)}
      ms={timeOf(plays)}
      streak={longestStreakOf(plays)}
      sum={loss ? undefined : details(plays)}
      replay={{ record, track: mode.nextLevelAfterMs === undefined ? plays.length - 1 : 0 }}
      footer={footer}
      {...own}
    >
      {children}
      {best && (
        <p class="verdict">
          {isBetter(total, best) ? t().newBest : t().yourBest(FORMATS[best.unit](best.value))}
        </p>
      )}
    </Result>
  );
}
