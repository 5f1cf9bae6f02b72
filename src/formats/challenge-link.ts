// A challenge is a board's record, deflated, as base64url, in the part of a link that no server sees.
import type { BoardRecord } from '../game/modes/board.ts';
import { RECORD_VERSION } from '../game/record.ts';
import { type FileProblem, readVersioned } from './files.ts';
import { packJson, unpackJson } from './link-code.ts';
import { boardRecordSchema } from './record.ts';

/** An easy board takes about 900 characters, and the largest with ten shuffles about 8,000. */
const MAX_CHALLENGE_LENGTH = 20_000;

export function writeChallenge(record: BoardRecord): Promise<string> {
  return packJson(record);
}

export async function readChallenge(text: string): Promise<BoardRecord | FileProblem> {
  const json = await unpackJson(text, MAX_CHALLENGE_LENGTH);
  return typeof json === 'string' ? readVersioned(json, RECORD_VERSION, boardRecordSchema) : json;
}
