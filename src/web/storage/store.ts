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

export interface Format<T> {
  readonly version: number;
  /** Throws on a value that is damaged. */
  readonly read: (value: unknown) => T;
}

/** The format of something whose only version is the first. */
export function firstVersion<T>(schema: v.GenericSchema<unknown, T>): Format<T> {
  return { version: 1, read: (value) => v.parse(schema, value) };
}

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

function setAside(key: string, text: string): void {
  setProblem('damaged', true);
  withStorage((storage) => {
    storage.setItem(`${PREFIX}damaged.${key}`, text);
    storage.removeItem(PREFIX + key);
  });
}

export function readStored<T>(key: string, format: Format<T>): T | undefined {
  revision.value;
  const text = unsaved.get(key) ?? withStorage((storage) => storage.getItem(PREFIX + key));
  if (typeof text !== 'string') return undefined;
  try {
    const value: unknown = JSON.parse(text);
    if (v.parse(versionSchema, value).version <= format.version) return format.read(value);
    leftAlone.add(key);
    setProblem('newer', true);
  } catch {
    setAside(key, text);
  }
  return undefined;
}

/** Everything stored under `<group>.<id>`, with its id. */
export function readGroup<T extends object>(group: string, format: Format<T>): (T & { id: string })[] {
  revision.value;
  const stored = withStorage((storage) => Object.keys(storage)) ?? [];
  const keys = new Set([...stored, ...[...unsaved.keys()].map((key) => PREFIX + key)]);
  const start = `${PREFIX}${group}.`;
  return [...keys]
    .filter((key) => key.startsWith(start))
    .flatMap((key) => {
      const value = readStored(key.slice(PREFIX.length), format);
      return value ? [{ ...value, id: key.slice(start.length) }] : [];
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

export function writeStored(key: string, value: { readonly version: number }): void {
  unsaved.set(key, JSON.stringify(value));
  flush();
}

export function removeStored(key: string): void {
  unsaved.delete(key);
  withStorage((storage) => storage.removeItem(PREFIX + key));
  flush();
}

/** Calls `listener` when another tab writes `key`, until `signal` aborts. */
export function onWrittenElsewhere(key: string, listener: () => void, signal?: AbortSignal): void {
  addEventListener('storage', (event) => event.key === PREFIX + key && event.newValue && listener(), {
    signal,
  });
}

addEventListener('storage', changed);
addEventListener('pagehide', flush);
