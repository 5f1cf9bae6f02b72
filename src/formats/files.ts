// What replay files and backups have in common: JSON, with a version, of a limited size.
import * as v from 'valibot';

/** For a replay or a deck. The longest campaign is about 60 KB, or 300 KB when it is indented. */
export const MAX_FILE_BYTES = 8 * 1024 * 1024;

export interface FileProblem {
  readonly problem: 'too-large' | 'not-json' | 'newer' | 'malformed';
  /** For `malformed`: the first field that is wrong, such as `logs.0.actions.3.tiles`. */
  readonly path?: string;
}

const versionedSchema = v.object({ version: v.number() });

export function readVersioned<T>(
  text: string,
  latest: number,
  schema: v.GenericSchema<unknown, T>,
  mostBytes = MAX_FILE_BYTES,
): T | FileProblem {
  if (text.length > mostBytes) return { problem: 'too-large' };
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) return { problem: 'not-json' };
  if (v.is(versionedSchema, json.output) && json.output.version > latest) return { problem: 'newer' };
  const read = v.safeParse(schema, json.output, { abortEarly: true });
  return read.success
    ? read.output
    : { problem: 'malformed', path: v.getDotPath(read.issues[0]) ?? undefined };
}
