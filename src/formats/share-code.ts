// A share code is a route with no host in front of it. It stands in for a link where the game has no web address.
import { routeOfFile } from './one-file.ts';

export function codeOfRoute(route: string): string {
  return `lianliankan:${route}`;
}

/**
 * The route in a share code, in a link to any copy of the game, or in a file that was saved to open at it.
 * Mail programs break long lines, so spaces are ignored. Words that follow the code are then taken into it,
 * which does no harm because deflated data marks its own end.
 */
export function routeIn(text: string): string | undefined {
  if (/^\s*<!doctype html/i.test(text)) return routeOfFile(text);
  const joined = text.normalize('NFKC').replace(/[\s\u200b]/g, '');
  const [, screen, packed] = joined.match(/(?:#|lianliankan:)(\/[a-z-]+\/)([\w-]{20,})/i) ?? [];
  if (!packed) return undefined;
  // A base64 text's length is never 4n + 1, so at that length the last character belongs to the words after the code.
  return screen.toLowerCase() + (packed.length % 4 === 1 ? packed.slice(0, -1) : packed);
}
