import earlierIcon from 'icon:ph/caret-left-bold';
import laterIcon from 'icon:ph/caret-right-bold';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { daysAfter, mondayOf } from '../../../game/activity.ts';
import { Button } from '../../ui/button.tsx';
import { formatDay } from './format-day.ts';
import { t } from './words.ts';

const monthOf = (day: string): string => day.slice(0, 7);

export function Calendar({ played, today }: { played: readonly string[]; today: string }): VNode {
  const [month, setMonth] = useState(monthOf(today));
  const first = `${month}-01`;
  const days = Array.from({ length: 42 }, (_, index) => daysAfter(mondayOf(first), index));
  return (
    <>
      <div class="month">
        <Button
          look="small plain"
          icon={earlierIcon}
          action="earlier-month"
          label={t().earlierMonth}
          repeats
          disabled={!played.some((day) => day < first)}
          onClick={() => setMonth(monthOf(daysAfter(first, -1)))}
        />
        <b>{formatDay(first, { year: 'numeric', month: 'long' })}</b>
        <Button
          look="small plain"
          icon={laterIcon}
          action="later-month"
          label={t().laterMonth}
          repeats
          disabled={month === monthOf(today)}
          onClick={() => setMonth(monthOf(daysAfter(first, 31)))}
        />
      </div>
      <div class="calendar">
        {days.slice(0, 7).map((day) => (
          <small key={day} aria-hidden="true">
            {formatDay(day, { weekday: 'narrow' })}
          </small>
        ))}
        {days
          .filter((day) => monthOf(day) <= month)
          .map((day) =>
            day < first ? (
              <span key={day} />
            ) : (
              <time
                key={day}
                dateTime={day}
                class={played.includes(day) ? 'played' : ''}
                aria-current={day === today ? 'date' : undefined}
              >
                {Number(day.slice(8))}
                {played.includes(day) && <span class="spoken-only">, {t().played}</span>}
              </time>
            ),
          )}
      </div>
    </>
  );
}
