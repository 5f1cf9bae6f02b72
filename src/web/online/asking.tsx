// How screens wait for the server, and what they say when it does not answer.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Answers, RequestOf, Route } from '../../protocol/api.ts';
import type { Dismissal } from '../../protocol/messages.ts';
import { call, secondsToWait, type Trouble, troubleOf } from '../net/api.ts';
import { Button } from '../ui/button.tsx';
import { warn } from '../ui/notices.tsx';
import { reloadToLatest } from '../ui/offline.ts';
import { t } from './words.ts';

export interface Asked<T> {
  readonly answer?: T;
  readonly trouble?: Trouble;
  readonly askAgain: () => void;
}

/** Calls a route when the component first shows, again every `everyMs` if that is given, and when a lost network is back. */
export function useAnswer<R extends Route>(
  route: R,
  everyMs?: number,
  request = {} as RequestOf<R>,
): Asked<Answers[R]> {
  const [state, setState] = useState<Omit<Asked<Answers[R]>, 'askAgain'>>({});
  const askAgain = (): void => {
    call(route, request).then(
      (answer) => setState({ answer }),
      (error) => setState({ trouble: troubleOf(error) }),
    );
  };
  useEffect(() => {
    askAgain();
    const timer = everyMs && setInterval(() => document.hidden || askAgain(), everyMs);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (!state.trouble) return;
    addEventListener('online', askAgain);
    return () => removeEventListener('online', askAgain);
  }, [state.trouble]);
  return { ...state, askAgain };
}

export function troubleText(trouble: Trouble | Dismissal): string {
  return trouble === 'too-many' ? t().tooMany(secondsToWait()) : t().errors[trouble];
}

export function warnOfTrouble(error: unknown): void {
  warn('server', troubleText(troubleOf(error)));
}

/** Shows that an answer is awaited, or why none came and a button to try again. */
export function Waiting({ trouble, askAgain }: Asked<unknown>): VNode {
  const outdated = trouble === 'outdated';
  return (
    <div class="empty" role="status">
      {trouble ? troubleText(trouble) : t().connecting}
      {trouble && (
        <Button look="primary" action="try-again" onClick={outdated ? reloadToLatest : askAgain}>
          {outdated ? t().reload : t().tryAgain}
        </Button>
      )}
    </div>
  );
}
