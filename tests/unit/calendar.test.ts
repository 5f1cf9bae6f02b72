import { expect, test } from 'vitest';
import { Calendar } from '../../src/server/calendar.ts';

test.each([
  ['Asia/Shanghai', '2026-12-31T15:57:00Z', '2026-12-31', 3],
  ['Asia/Shanghai', '2026-12-31T16:00:00Z', '2027-01-01', 24 * 60],
  ['Europe/London', '2027-03-28T00:00:00Z', '2027-03-28', 23 * 60],
  ['Europe/London', '2027-10-30T23:00:00Z', '2027-10-31', 25 * 60],
])('in %s, %s is on %s, %i minutes from midnight', (zone, time, day, minutes) => {
  const calendar = new Calendar(zone);
  expect([calendar.dayAt(Date.parse(time)), calendar.msToMidnight(Date.parse(time))]).toEqual([
    day,
    minutes * 60_000,
  ]);
});
