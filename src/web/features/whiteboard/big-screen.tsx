// A whiteboard is read from the back of a room, so its screens can fill the whole display.
import leaveIcon from 'icon:ph/corners-in-bold';
import enterIcon from 'icon:ph/corners-out-bold';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { route } from '../../ui/route.ts';
import { t } from './words.ts';

const isFull = signal(false);

document.addEventListener('fullscreenchange', () => {
  isFull.value = document.fullscreenElement !== null;
});

// This follows the route and not a component, so that it holds from one round to the next, and for dialogs.
route.subscribe((path) => {
  const isWhiteboard = /^\/whiteboard/i.test(path);
  document.documentElement.classList.toggle('big-screen', isWhiteboard);
  // Other screens have no button to leave full screen with, and a whiteboard may have no keyboard.
  if (!isWhiteboard && isFull.peek()) void document.exitFullscreen();
});

/** An iPhone cannot show a page full screen, so it gets no button. */
export function FullScreenButton({ look }: { look?: string }): VNode | null {
  if (!document.fullscreenEnabled) return null;
  const toggle = (): void =>
    void (isFull.value ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  return (
    <Button look={look} icon={isFull.value ? leaveIcon : enterIcon} action="full-screen" onClick={toggle}>
      {isFull.value ? t().leaveFullScreen : t().fullScreen}
    </Button>
  );
}
