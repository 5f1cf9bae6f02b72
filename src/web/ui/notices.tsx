import warningIcon from 'icon:ph/warning-fill';
import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './icon.tsx';

interface Notice {
  /** A notice replaces the one before it on the same topic. */
  readonly topic: string;
  readonly text: string;
  readonly picture?: ComponentChildren;
  /** A standing notice stays until it is dismissed, and no other pushes it out. */
  readonly seconds?: number | 'standing';
}

const MOST_AT_ONCE = 2;
export const notices = signal<readonly Notice[]>([]);
const announcement = signal('');

export function dismissNotice(topic: string): void {
  const shown = notices.peek();
  if (shown.some((notice) => notice.topic === topic)) notices.value = shown.filter((n) => n.topic !== topic);
}

/** Shows a line of text, which screen readers speak too. It goes by itself, and never blocks a tap. */
export function notify(notice: Notice): void {
  dismissNotice(notice.topic);
  const all = [...notices.peek(), notice];
  notices.value = all.filter(
    ({ seconds }, index) => seconds === 'standing' || index >= all.length - MOST_AT_ONCE,
  );
  if (notice.seconds === 'standing') return;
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

export function Announcements(): VNode {
  return (
    <div class="spoken-only" aria-live="polite">
      {announcement}
    </div>
  );
}
