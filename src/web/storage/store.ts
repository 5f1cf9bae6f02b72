// Versioned JSON in localStorage. Each thing has a key of its own, so that two tabs never write over each other.
import { batch, signal } from '@preact/signals';
import * as v from 'valibot';

const PREFIX = 'lianliankan.';

/** Games and decks must leave this many characters free, so that stars, scores and settings always fit. */
export const ROOM_FOR_PROGRESS = 50_000;
/** An import may leave less, because it may come from a browser that was full. This still holds a journey's stars. */
const ROOM_AFTER_IMPORT = 10_000;
/**
 * The free room is checked each time that a value grows past a multiple of this length. Progress is smaller
 * than this, so it is never held back.
 */
const LARGE = 1000;

export type StorageProblem = 'unavailable' | 'damaged' | 'newer';

/** What has gone wrong since the page loaded. `unavailable` goes again when a write succeeds. */
export const storageProblems = signal<readonly StorageProblem[]>([]);

/** Counts the changes made by this tab and by others, so that a screen that has read the store is drawn again. */
const revision = signal(0);

/** Values that the browser refused. Reads get them from here until the page closes. */
const unsaved = new Map<string, string>();
/** Keys that a newer version of the game wrote. */
const leftAlone = new Set<string>();
/** The latest reading of each key, so that a text that has not changed is not checked again. */
const readings = new Map<string, { text: string; schema: unknown; value: unknown }>();
/** During `allOrNothing`, the text that each changed key had before. */
let undoLog: Map<string, string | null> | null = null;

const versionSchema = v.object({ version: v.number() });

function setProblem(problem: StorageProblem, present: boolean): void {
  const problems = storageProblems.peek();
  if (problems.includes(problem) === present) return;
  storageProblems.value = present ? [...problems, problem] : problems.filter((other) => other !== problem);
}

/** Where storage is blocked, even naming `localStorage` throws an error. */
function withStorage<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    setProblem('unavailable', true);
    return undefined;
  }
}

function changed(): void {
  revision.value = revision.peek() + 1;
}

function storedText(key: string): string | null {
  return localStorage.getItem(PREFIX + key);
}

function storeText(key: string, text: string | null): void {
  if (undoLog && !undoLog.has(key)) undoLog.set(key, storedText(key));
  if (text === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, text);
}

/** Browsers differ in how much they hold and do not tell, so the only way to find out is to try. */
export function hasRoomFor(characters: number): boolean {
  try {
    storeText('room', ' '.repeat(characters));
    storeText('room', null);
    return true;
  } catch {
    return false;
  }
}

/** Throws an error if the text does not fit, or would take the room that is kept for progress. */
function storeLeavingRoom(key: string, text: string): void {
  const before = storedText(key);
  storeText(key, text);
  const grew = Math.floor(text.length / LARGE) > Math.floor((before?.length ?? 0) / LARGE);
  if (!grew || hasRoomFor(undoLog ? ROOM_AFTER_IMPORT : ROOM_FOR_PROGRESS)) return;
  storeText(key, before);
  throw new DOMException('The rest of the room is kept for progress.', 'QuotaExceededError');
}

/** Keeps a value that cannot be read under another key, as it was. */
export function setAside(key: string): void {
  setProblem('damaged', true);
  withStorage(() => {
    const text = storedText(key);
    if (text === null) return;
    storeText(`damaged.${key}`, text);
    storeText(key, null);
    // Damage is found while a screen is being drawn, which is no time to tell it to draw again.
    queueMicrotask(changed);
  });
}

/** It gives the same object for as long as the stored text stays the same, so callers must not change it. */
export function readStored<T>(key: string, schema: v.GenericSchema<unknown, T>, latest = 1): T | undefined {
  revision.value;
  const text = unsaved.get(key) ?? withStorage(() => storedText(key));
  if (typeof text !== 'string') return undefined;
  const known = readings.get(key);
  if (known?.text === text && known.schema === schema) return known.value as T;
  try {
    const json: unknown = JSON.parse(text);
    if (v.parse(versionSchema, json).version <= latest) {
      const value = v.parse(schema, json);
      readings.set(key, { text, schema, value });
      return value;
    }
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
  const stored = withStorage(() => Object.keys(localStorage)) ?? [];
  const keys = new Set([...stored, ...[...unsaved.keys()].map((key) => PREFIX + key)]);
  const start = `${PREFIX}${group}.`;
  return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

export function readGroup<T extends object>(
  group: string,
  schema: v.GenericSchema<unknown, T>,
  latest = 1,
): (T & { id: string })[] {
  return idsIn(group).flatMap((id) => {
    const value = readStored(`${group}.${id}`, schema, latest);
    return value ? [{ ...value, id }] : [];
  });
}

/** How many characters a group takes in the browser's storage. */
export function sizeOf(group: string): number {
  const lengthOf = (id: string): number => withStorage(() => storedText(`${group}.${id}`))?.length ?? 0;
  return idsIn(group).reduce((sum, id) => sum + lengthOf(id), 0);
}

/** Tries each waiting value by itself, because one that is too large must not hold up the rest. */
function flush(): void {
  for (const [key, text] of unsaved) {
    if (leftAlone.has(key)) continue;
    withStorage(() => {
      storeLeavingRoom(key, text);
      unsaved.delete(key);
    });
  }
  if ([...unsaved.keys()].every((key) => leftAlone.has(key))) setProblem('unavailable', false);
  changed();
}

/** Says whether the value is safe. If it is not, it lasts only as long as the page. */
export function writeStored<T extends { readonly version: number }>(key: string, value: T): boolean {
  if (undoLog && !leftAlone.has(key)) {
    storeLeavingRoom(key, JSON.stringify(value));
    return true;
  }
  unsaved.set(key, JSON.stringify(value));
  if (!undoLog) flush();
  return !unsaved.has(key);
}

export function removeStored(key: string): void {
  unsaved.delete(key);
  readings.delete(key);
  withStorage(() => storeText(key, null));
  if (!undoLog) flush();
}

/** Makes all of `work`'s writes or, at the first that does not fit, takes them all back. Says which it did. */
export function allOrNothing(work: () => void): boolean {
  flush();
  // With values still waiting for room, there is none for more.
  if (storageProblems.peek().includes('unavailable')) return false;
  const before = new Map<string, string | null>();
  return batch(() => {
    try {
      undoLog = before;
      work();
      return true;
    } catch (error) {
      undoLog = null;
      withStorage(() => {
        // All are removed first, so that the old values are sure to fit again.
        for (const key of before.keys()) storeText(key, null);
        for (const [key, text] of before) storeText(key, text);
      });
      if (error instanceof DOMException) return false;
      throw error;
    } finally {
      undoLog = null;
      changed();
    }
  });
}

/** Calls `listener` when another tab writes or removes `key`, until `signal` aborts. */
export function onWrittenElsewhere(key: string, listener: () => void, signal?: AbortSignal): void {
  addEventListener('storage', (event) => event.key === PREFIX + key && listener(), { signal });
}

addEventListener('storage', changed);
addEventListener('pagehide', flush);
