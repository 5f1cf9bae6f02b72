import { computed } from '@preact/signals';
import { settings } from '../storage/settings.ts';
import { en, type Messages } from './en.ts';
import { zh } from './zh.ts';

export type Language = 'zh' | 'en';

const browserLanguage: Language = navigator.languages
  .find((tag) => /^(zh|en)\b/i.test(tag))
  ?.toLowerCase()
  .startsWith('zh')
  ? 'zh'
  : 'en';

export const language = computed((): Language => settings.value.language ?? browserLanguage);

/** The words in the current language. A component that calls this follows a switch. */
export function t(): Messages {
  return language.value === 'zh' ? zh : en;
}

export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function formatDate(date: number): string {
  return new Date(date).toLocaleDateString(language.value, { dateStyle: 'medium' });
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
