import warningIcon from 'icon:ph/warning-fill';
import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { type StorageProblem, storageProblems } from '../storage/store.ts';
import { Icon } from './icon.tsx';

interface Notice {
  /** A notice replaces the one before it on the same topic. */
  readonly topic: string;
  readonly text: string;
  readonly picture?: ComponentChildren;
  readonly seconds?: number;
}

const MOST_AT_ONCE = 2;
const notices = signal<readonly Notice[]>([]);
const announcement = signal('');

export function dismissNotice(topic: string): void {
  const shown = notices.peek();
  if (shown.some((notice) => notice.topic === topic)) notices.value = shown.filter((n) => n.topic !== topic);
}

/** Shows and speaks a line that goes by itself and lets every tap through. */
export function notify(notice: Notice): void {
  dismissNotice(notice.topic);
  notices.value = [...notices.peek(), notice].slice(-MOST_AT_ONCE);
  const dismissIfShown = () => notices.peek().includes(notice) && dismissNotice(notice.topic);
  setTimeout(dismissIfShown, (notice.seconds ?? 3.5) * 1000);
}

export function warn(topic: string, text: string): void {
  notify({ topic, text, picture: <Icon svg={warningIcon} />, seconds: 7 });
}

/** Tells a screen reader what sighted players see happen. */
export function announce(text: string): void {
  announcement.value = text;
}

function useStorageWarnings(): void {
  const problems = storageProblems.value;
  const told = useRef<readonly StorageProblem[]>([]);
  useEffect(() => {
    for (const problem of problems) if (!told.current.includes(problem)) warn(problem, t().storage[problem]);
    told.current = problems;
  }, [problems]);
}

/** Stays for as long as saving fails, where the notice about it has long gone. */
export function CannotSave(): VNode | null {
  if (!storageProblems.value.includes('unavailable')) return null;
  return (
    <p class="warning">
      <Icon svg={warningIcon} />
      {t().storage.unavailable}
    </p>
  );
}

export function Notices(): VNode {
  useStorageWarnings();
  return (
    <>
      <div class="notices" role="status" aria-atomic="false">
        {notices.value.map(({ topic, text, picture }) => (
          <p class="notice" key={topic + text}>
            {picture}
            {text}
          </p>
        ))}
      </div>
      <div class="spoken-only" aria-live="polite">
        {announcement}
      </div>
    </>
  );
}
