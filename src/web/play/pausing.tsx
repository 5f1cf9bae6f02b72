// What every board that can be paused shares.

import pauseIcon from 'icon:ph/pause-fill';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { t } from '../i18n/index.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';

export function PauseSign(): VNode {
  return (
    <div class="sign">
      <Icon svg={playIcon} />
      <b>{t().paused}</b>
      <span class="for-touch">{t().resumeByTouch}</span>
      <span class="for-keys">{t().resumeByKey}</span>
    </div>
  );
}

/** By the event's path, since a control may have redrawn, and dropped the element that was hit. */
export function isOnBoardOrPage(event: Event): boolean {
  return !event
    .composedPath()
    .some((stop) => stop instanceof Element && stop.matches('button:not([data-tile]), a'));
}

export function PauseButton({ paused, onClick }: { paused: boolean; onClick: () => void }): VNode {
  return (
    <Button
      look={paused ? 'tool primary' : 'tool'}
      icon={paused ? playIcon : pauseIcon}
      action="pause"
      onClick={onClick}
    >
      {paused ? t().resume : t().pause}
    </Button>
  );
}
