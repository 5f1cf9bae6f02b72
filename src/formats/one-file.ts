// The one file is a small HTML shell with the game's script, styles and notices written into it. It also carries
// a copy of that shell, so that a running page can put the same file together again, byte for byte.

export const ONE_FILE_NAME = 'lianliankan.html';

export type OneFilePart = 'style' | 'script' | 'notices' | 'shell';

export const idOfPart = (part: OneFilePart): string => `one-file-${part}`;

/** The `shell` part is the shell itself, percent-encoded so that its tags are not taken for the page's own. */
export function fillShell(textOf: (part: OneFilePart) => string): string {
  return decodeURIComponent(textOf('shell')).replace(
    / id="one-file-(\w+)">/g,
    (endOfTag, part: OneFilePart) => endOfTag + textOf(part),
  );
}

/** The route applies to a fresh visit only, so Back and a reload work as they do anywhere else in the game. */
const OPEN_AT_ROUTE =
  "location.hash||history.state||history.replaceState(null,'','#'+document.currentScript.dataset.opens)";

/** Makes a copy of the one file that opens at `route`, such as a deck's, in place of the first screen. */
export function openingAt(oneFile: string, route: string): string {
  return oneFile.replace(
    '</title>',
    () => `</title><script data-opens="${encodeURI(route)}">${OPEN_AT_ROUTE}</script>`,
  );
}

/** The route that `openingAt` put into a file. */
export function routeOfFile(text: string): string | undefined {
  return text.match(/<\/title><script data-opens="(\/[\w/-]+)"/)?.[1];
}
