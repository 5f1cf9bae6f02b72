// What this copy's host offers. Screens ask here, and never test the address or the build themselves.
import { signal } from '@preact/signals';
import type { Site } from '../../protocol/api.ts';

/**
 * The page arrives with this mark: the build writes `site` or `file`, and the game's server changes it to
 * `server`. So the answer is there before the first frame, and the service worker keeps it for offline play.
 */
const form = document.querySelector<HTMLMetaElement>('meta[name="lianliankan-host"]')?.content;

/** The host's site.json, once it has come. The server generates it, and a static host edits the file. */
export const site = signal<Partial<Site> | null>(null);

/** This copy is `lianliankan.html`, which holds everything and makes no request. */
export const isOneFile = form === 'file';

/** A `file:` address names a place on this device, so a friend cannot open a link to it. */
export const linksWork = location.protocol !== 'file:';

/**
 * Whether the game's server stands behind this page. A server that cannot be reached just now still counts.
 * site.json overrules the mark, because a page kept for offline play may be older than a change of host.
 */
export function hasServer(): boolean {
  return site.value ? site.value.server === true : form === 'server';
}

/** When the host cannot be reached, the last answer stands, and the player is not told. */
export async function askHost(): Promise<void> {
  if (isOneFile) return;
  site.value = await fetch('site.json')
    .then((response) => (response.ok ? response.json() : site.peek()))
    .catch(() => site.peek());
}
