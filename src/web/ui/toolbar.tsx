import type { ComponentChildren, VNode } from 'preact';
import { Overlay } from './overlay.tsx';

/**
 * The buttons beside a board, and the line for its notices.
 * A click does not move the focus to the buttons, so Enter and Space stay the board's.
 */
export function Toolbar({ children }: { children: ComponentChildren }): VNode {
  return (
    <>
      <Overlay layer="game" />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus where it was */}
      <div class="toolbar" onMouseDown={(event) => event.preventDefault()}>
        {children}
      </div>
    </>
  );
}
