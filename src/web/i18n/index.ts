import { computed } from '@preact/signals';
import { settings } from '../storage/settings.ts';
import { en } from './en.ts';
import { zh } from './zh.ts';

export type Language = 'zh' | 'en';

export const LANGUAGE_NAMES: Record<Language, string> = { zh: '中文', en: 'English' };

const browserLanguage: Language = navigator.languages
  .find((tag) => /^(zh|en)\b/i.test(tag))
  ?.toLowerCase()
  .startsWith('zh')
  ? 'zh'
  : 'en';

export const language = computed((): Language => settings.value.language ?? browserLanguage);

/** Makes a feature's `t`: the common words and its own, in the current language. A missing translation does not compile. */
export function withWords<Own extends object>(ownEn: Own, ownZh: NoInfer<Own>): () => typeof en & Own {
  const words = { en: { ...en, ...ownEn }, zh: { ...zh, ...ownZh } };
  return () => words[language.value];
}

/** The common words. A component that calls a `t` follows a switch of language. */
export const t = withWords({}, {});

export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function formatDate(date: number): string {
  return new Date(date).toLocaleDateString(language.value, { dateStyle: 'medium' });
}

export function formatMoment(date: number): string {
  return new Date(date).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** To a tenth of a second, for races. */
export function formatDuration(ms: number): string {
  return `${formatClock(Math.floor(ms / 1000))}.${Math.floor((ms % 1000) / 100)}`;
}

export function formatCombo(combo: number): string {
  return combo > 0 ? `×${combo}` : '–';
}
