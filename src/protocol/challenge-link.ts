// A challenge is a board's record, deflated, as base64url, in the part of a link that no server sees.
import { type BoardRecord, RECORD_VERSION } from '../game/record.ts';
import { type FileProblem, readVersioned } from './files.ts';
import { boardRecordSchema } from './record.ts';

/** An easy board takes about 900 characters, and the largest with ten shuffles about 8,000. */
const MAX_CHALLENGE_LENGTH = 20_000;
const MAX_INFLATED_BYTES = 500_000;

export async function writeChallenge(record: BoardRecord): Promise<string> {
  const { strToU8, zlibSync } = await import('fflate');
  const bytes = zlibSync(strToU8(JSON.stringify(record)), { level: 9 });
  return btoa(String.fromCharCode(...bytes))
    .replace(/\+/g, '-')
    .replace(/\//g, '_')
    .replace(/=/g, '');
}

/** What follows the code is ignored, since chat apps take a full stop or a bracket into a link. */
export async function readChallenge(text: string): Promise<BoardRecord | FileProblem> {
  const [code] = text.split(/[^\w-]/, 1);
  if (code.length > MAX_CHALLENGE_LENGTH) return { problem: 'too-large' };
  const { strFromU8, unzlibSync } = await import('fflate');
  try {
    const bytes = Uint8Array.from(atob(code.replace(/-/g, '+').replace(/_/g, '/')), (byte) =>
      byte.charCodeAt(0),
    );
    // What does not fit in `out` is dropped, so a small link cannot fill the memory.
    const inflated = unzlibSync(bytes, { out: new Uint8Array(MAX_INFLATED_BYTES + 1) });
    if (inflated.length > MAX_INFLATED_BYTES) return { problem: 'too-large' };
    const json = strFromU8(inflated);
    return readVersioned(json, RECORD_VERSION, boardRecordSchema);
  } catch {
    return { problem: 'not-json' };
  }
}
