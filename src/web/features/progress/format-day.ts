import { language } from '../../i18n/index.ts';

/** A day has no time zone, and `Date` reads it as UTC. */
export function formatDay(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(language.value, { ...parts, timeZone: 'UTC' });
}
