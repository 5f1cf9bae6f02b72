// A challenge is a board's record, deflated, as base64url, in the part of a link that no server sees.
import { type BoardRecord, RECORD_VERSION } from '../game/record.ts';
import { type FileProblem, readVersioned } from './files.ts';
import { boardRecordSchema } from './record.ts';

/** An easy board takes about 900 characters, and the largest with ten shuffles about 8,000. */
const MAX_CHALLENGE_LENGTH = 20_000;

export async function writeChallenge(record: BoardRecord): Promise<string> {
  const deflated = new Blob([JSON.stringify(record)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  return btoa(String.fromCharCode(...bytes))
    .replace(/\+/g, '-')
    .replace(/\//g, '_')
    .replace(/=/g, '');
}

/** What follows the code is ignored, since chat apps take a full stop or a bracket into a link. */
export async function readChallenge(text: string): Promise<BoardRecord | FileProblem> {
  const [code] = text.split(/[^\w-]/, 1);
  if (code.length > MAX_CHALLENGE_LENGTH) return { problem: 'too-large' };
  try {
    const bytes = Uint8Array.from(atob(code.replace(/-/g, '+').replace(/_/g, '/')), (byte) =>
      byte.charCodeAt(0),
    );
    const json = await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')),
    ).text();
    return readVersioned(json, RECORD_VERSION, boardRecordSchema);
  } catch {
    return { problem: 'not-json' };
  }
}
