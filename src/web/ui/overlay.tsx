import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { guard } from './gestures.ts';
import { notices } from './notices.tsx';
import './overlay.css';

const HEIGHTS = { app: 0, game: 1, dialog: 2 };

/** The overlays that are on the page, from the lowest to the topmost. */
const overlays = signal<readonly { height: number }[]>([]);

/**
 * The notices, and the shield against stray taps. Nothing can be drawn above a modal dialog, so the app,
 * a game and each dialog have an overlay of their own, and the topmost is in use.
 */
export function Overlay({ layer }: { layer: keyof typeof HEIGHTS }): VNode {
  const [self] = useState({ height: HEIGHTS[layer] });
  // Notices from before a dialog opened are not about it and would only cover it, so they are left out.
  const [earlier] = useState(layer === 'dialog' ? notices.peek() : []);
  useLayoutEffect(() => {
    overlays.value = [...overlays.peek(), self].sort((a, b) => a.height - b.height);
    return () => {
      overlays.value = overlays.peek().filter((other) => other !== self);
    };
  }, []);
  if (overlays.value.at(-1) !== self) return <div class="notices" />;
  const shown = notices.value.filter((notice) => notice.seconds === 'standing' || !earlier.includes(notice));
  return (
    <>
      <div class="notices" role="status" aria-atomic="false">
        {shown.map(({ topic, text, picture }) => (
          <p class="notice" data-topic={topic} key={topic + text}>
            {picture}
            {text}
          </p>
        ))}
      </div>
      {guard.value?.areas.map(({ left, top, width, height }, index) => (
        <div
          key={index}
          class={guard.value?.coversTiles ? 'shield over-tiles' : 'shield'}
          style={`left:${left}px;top:${top}px;width:${width}px;height:${height}px`}
        />
      ))}
    </>
  );
}
