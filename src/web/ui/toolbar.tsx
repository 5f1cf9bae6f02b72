import type { ComponentChildren, VNode } from 'preact';

/** The buttons beside a board. A click does not move the focus to them, so Enter and Space still act on the board. */
export function Toolbar({ children }: { children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus where it was
    <div class="toolbar" onMouseDown={(event) => event.preventDefault()}>
      {children}
    </div>
  );
}
