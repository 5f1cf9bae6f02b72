// Versioned JSON in localStorage, one key for each thing, so that two tabs never write over each other.
import { signal } from '@preact/signals';
import * as v from 'valibot';

const PREFIX = 'lianliankan.';

export type StorageProblem = 'unavailable' | 'damaged' | 'newer';

/** What has gone wrong since the page loaded. `unavailable` goes again when a write succeeds. */
export const storageProblems = signal<readonly StorageProblem[]>([]);

/** Counts changes, this tab's and others', so that whatever has read the store reads it again. */
const revision = signal(0);

/** Values that storage refused. They stand in for it until the page closes. */
const unsaved = new Map<string, string>();
/** Keys that a newer version of the game wrote. */
const leftAlone = new Set<string>();

const versionSchema = v.object({ version: v.number() });

function setProblem(problem: StorageProblem, present: boolean): void {
  const problems = storageProblems.peek();
  if (problems.includes(problem) === present) return;
  storageProblems.value = present ? [...problems, problem] : problems.filter((other) => other !== problem);
}

/** Even naming `localStorage` throws where it is blocked. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    setProblem('unavailable', true);
    return undefined;
  }
}

/** Keeps a value that cannot be read under another key, as it was. */
export function setAside(key: string): void {
  setProblem('damaged', true);
  withStorage((storage) => {
    const text = storage.getItem(PREFIX + key);
    if (text !== null) storage.setItem(`${PREFIX}damaged.${key}`, text);
    storage.removeItem(PREFIX + key);
  });
}

export function readStored<T>(key: string, schema: v.GenericSchema<unknown, T>, latest = 1): T | undefined {
  revision.value;
  const text = unsaved.get(key) ?? withStorage((storage) => storage.getItem(PREFIX + key));
  if (typeof text !== 'string') return undefined;
  try {
    const value: unknown = JSON.parse(text);
    if (v.parse(versionSchema, value).version <= latest) return v.parse(schema, value);
    leftAlone.add(key);
    setProblem('newer', true);
  } catch {
    setAside(key);
  }
  return undefined;
}

/** The ids of everything stored under `<group>.<id>`. */
export function idsIn(group: string): string[] {
  revision.value;
  const stored = withStorage((storage) => Object.keys(storage)) ?? [];
  const keys = new Set([...stored, ...[...unsaved.keys()].map((key) => PREFIX + key)]);
  const start = `${PREFIX}${group}.`;
  return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

export function readGroup<T extends object>(
  group: string,
  schema: v.GenericSchema<unknown, T>,
): (T & { id: string })[] {
  return idsIn(group).flatMap((id) => {
    const value = readStored(`${group}.${id}`, schema);
    return value ? [{ ...value, id }] : [];
  });
}

function changed(): void {
  revision.value = revision.peek() + 1;
}

/** Tries each waiting value by itself: one that is too large must not hold up the rest. */
function flush(): void {
  for (const [key, text] of unsaved) {
    if (leftAlone.has(key)) continue;
    withStorage((storage) => {
      storage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    });
  }
  if ([...unsaved.keys()].every((key) => leftAlone.has(key))) setProblem('unavailable', false);
  changed();
}

/** Says whether the value is safe: if not, it lasts only as long as the page. */
export function writeStored<T extends { readonly version: number }>(key: string, value: T): boolean {
  unsaved.set(key, JSON.stringify(value));
  flush();
  return !unsaved.has(key);
}

export function removeStored(key: string): void {
  unsaved.delete(key);
  withStorage((storage) => storage.removeItem(PREFIX + key));
  flush();
}

/** Calls `listener` when another tab writes or removes `key`, until `signal` aborts. */
export function onWrittenElsewhere(key: string, listener: () => void, signal?: AbortSignal): void {
  addEventListener('storage', (event) => event.key === PREFIX + key && listener(), {
    signal,
  });
}

addEventListener('storage', changed);
addEventListener('pagehide', flush);
