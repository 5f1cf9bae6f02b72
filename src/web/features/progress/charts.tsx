import type { VNode } from 'preact';
import { type Activity, weeklyPace } from '../../../game/activity.ts';
import { type Bar, BarChart } from './bar-chart.tsx';
import { formatDay } from './format-day.ts';
import { t } from './words.ts';

const BARS = 8;

const shortDay = (day: string): string => formatDay(day, { month: 'numeric', day: 'numeric' });

export function PaceChart({ days, today }: { days: readonly Activity[]; today: string }): VNode {
  const weeks = weeklyPace(days, today, BARS);
  if (weeks.every(({ seconds }) => seconds === null)) return <p class="empty">{t().noPace}</p>;
  const bars = weeks.map(({ monday, seconds }): Bar => {
    const caption = shortDay(monday);
    return { seconds, caption, spoken: (figure) => t().paceInWeek(caption, figure) };
  });
  return <BarChart bars={bars} />;
}

/** The latest sprints. It shows nothing until there has been one. */
export function SprintChart({ days }: { days: readonly Activity[] }): VNode | null {
  const bars = [...days]
    .sort((one, other) => one.day.localeCompare(other.day))
    .flatMap(({ day, sprints = [] }) => sprints.map((ms) => ({ seconds: ms / 1000, caption: shortDay(day) })))
    .slice(-BARS);
  if (bars.length === 0) return null;
  return (
    <section class="sheet">
      <h2>{t().sprintTimes}</h2>
      <BarChart
        bars={bars.map((bar) => ({ ...bar, spoken: (figure) => t().sprintOn(bar.caption, figure) }))}
      />
    </section>
  );
}
