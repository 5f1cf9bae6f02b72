import type { VNode } from 'preact';
import { type Activity, weeklyPace } from '../../../game/activity.ts';
import { formatDay } from './format-day.ts';
import { t } from './words.ts';

const WEEKS = 8;

export function PaceChart({ days, today }: { days: readonly Activity[]; today: string }): VNode {
  const weeks = weeklyPace(days, today, WEEKS);
  if (weeks.every(({ seconds }) => seconds === null)) return <p class="empty">{t().noPace}</p>;
  const slowest = Math.max(0.1, ...weeks.map(({ seconds }) => seconds ?? 0));
  return (
    <>
      <div class="pace">
        {weeks.map(({ monday, seconds }) => {
          const [week, figure] = [
            formatDay(monday, { month: 'numeric', day: 'numeric' }),
            seconds?.toFixed(1),
          ];
          return (
            <div key={monday} role="img" aria-label={t().paceInWeek(week, figure ?? '–')}>
              <b>{figure}</b>
              <i style={`--share:${(seconds ?? 0) / slowest}`} />
              <small>{week}</small>
            </div>
          );
        })}
      </div>
      <p class="aside centred">{t().lowerIsFaster}</p>
    </>
  );
}
