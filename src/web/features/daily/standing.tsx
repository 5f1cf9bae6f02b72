// How a player's run on the daily board has gone.
import type { VNode } from 'preact';
import type { Daily } from '../../../protocol/api.ts';
import { formatDuration } from '../../i18n/index.ts';
import { Waiting } from '../../online/asking.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Figures } from '../../ui/figures.tsx';
import { linksWork } from '../../ui/host.ts';
import { linkTo } from '../../ui/route.ts';
import { handedIn, isFinal, sendRuns } from './daily-runs.ts';
import { t } from './words.ts';

interface StandingProps {
  readonly day: string;
  readonly streak: number;
  /** Until the board is cleared there is no time, and only the streak shows. */
  readonly ms?: number;
  /** Only a server ranks its players. */
  readonly place?: number;
}

export function Standing({ day, streak, ms, place }: StandingProps): VNode | null {
  const streakFigure = [t().streak, streak] as const;
  if (ms === undefined) return streak > 0 ? <Figures figures={[streakFigure]} /> : null;
  const time = formatDuration(ms);
  const line = t().shareLine(day, time, streak, place);
  return (
    <>
      <Figures
        figures={[[t().yourTime, time], ...(place ? [[t().rank, place] as const] : []), streakFigure]}
      />
      <CopyField rows={3} label={t().shareLabel} text={linksWork ? `${line} ${linkTo('/daily')}` : line} />
    </>
  );
}

export function ServerStanding({ day, streak, mine }: Daily): VNode {
  return <Standing day={day} streak={streak} ms={mine?.ms} place={mine?.place} />;
}

/** A cleared run on its way to the server, and then its standing. */
export function HandIn({ id }: { id: string }): VNode {
  const answer = handedIn.value[id];
  if (typeof answer === 'object') return <ServerStanding {...answer} />;
  if (!answer || isFinal(answer) || answer === 'outdated' || answer === 'banned')
    return <Waiting trouble={answer} askAgain={sendRuns} />;
  return (
    <p class="warning" role="alert">
      {t().unsent}
    </p>
  );
}
