// JSON, deflated, as base64url: what a link carries in the part that no server sees.
import type { FileProblem } from './files.ts';

const MAX_INFLATED_BYTES = 500_000;

export async function packJson(value: unknown): Promise<string> {
  const { strFromU8, strToU8, zlibSync } = await import('fflate');
  const bytes = zlibSync(strToU8(JSON.stringify(value)), { level: 9 });
  return btoa(strFromU8(bytes, true)).replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '');
}

/** What follows the code is ignored, since chat apps take a full stop or a bracket into a link. */
export async function unpackJson(text: string, maxLength: number): Promise<string | FileProblem> {
  const [code] = text.split(/[^\w-]/, 1);
  if (code.length > maxLength) return { problem: 'too-large' };
  const { strFromU8, strToU8, unzlibSync } = await import('fflate');
  try {
    const bytes = strToU8(atob(code.replace(/-/g, '+').replace(/_/g, '/')), true);
    // What does not fit in `out` is dropped, so a small link cannot fill the memory.
    const inflated = unzlibSync(bytes, { out: new Uint8Array(MAX_INFLATED_BYTES + 1) });
    return inflated.length > MAX_INFLATED_BYTES ? { problem: 'too-large' } : strFromU8(inflated);
  } catch {
    return { problem: 'not-json' };
  }
}
