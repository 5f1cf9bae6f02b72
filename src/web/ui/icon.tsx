import type { VNode } from 'preact';

/** `svg` is markup from an `icon:` import, never a user's text. */
export function Icon({ svg }: { svg: string }): VNode {
  return <span class="icon" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}
