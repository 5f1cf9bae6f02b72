// Gets the one file and the notices, whether this page is that file or was served by a site or a server.
import { fillShell, idOfPart, ONE_FILE_NAME, type OneFilePart, openingAt } from '../../formats/one-file.ts';
import { saveFile } from './download.ts';
import { isOneFile } from './host.ts';
import { warn } from './notices.tsx';
import { t } from './words.ts';

const ownPart = (part: OneFilePart): string => document.getElementById(idOfPart(part))?.textContent ?? '';

async function fetchText(name: string): Promise<string> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`The host answered ${response.status} for ${name}.`);
  return response.text();
}

/**
 * The whole game as one HTML file. With a `route` such as `/decks/<code>`, the file carries that route's data
 * and opens at it. A served copy has to fetch the file, so this fails while its host cannot be reached.
 */
async function oneFileText(route?: string): Promise<string> {
  const text = isOneFile ? fillShell(ownPart) : await fetchText(ONE_FILE_NAME);
  // Some hosts, and the sign-in page of a guest network, answer every address with a page of their own.
  if (!text.includes(idOfPart('shell'))) throw new Error(`The host has no ${ONE_FILE_NAME}.`);
  return route ? openingAt(text, route) : text;
}

/** Hands the player a copy of the game that opens at `route`, or says that it could not be fetched. */
export async function saveOneFile(name: string, route: string): Promise<void> {
  try {
    saveFile(`${name}.html`, new Blob([await oneFileText(route)], { type: 'text/html' }));
  } catch {
    warn('file', t().cannotFetch);
  }
}

/** The licences of the art and of the libraries in this copy. */
export async function noticesText(): Promise<string> {
  if (isOneFile) return ownPart('notices');
  return (await Promise.all(['notices.txt', 'libraries.txt'].map(fetchText))).join('\n');
}
