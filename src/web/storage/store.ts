// Versioned JSON in localStorage. Each thing has a key of its own, so that two tabs never write over each other.
import { batch, signal, untracked } from '@preact/signals';
import * as v from 'valibot';

const PREFIX = 'lianliankan.';
/** These belong to the device. Every other key belongs to one player, and starts with that player's prefix. */
const DEVICE_KEYS =
  /^(players|device|advised|two|whiteboard|score|replay|deck|deck-\w+|class-\w+|damaged|room)(\.|$)/;
const ANY_PLAYER_PREFIX = /^@\w+\./;
/** This one key is in sessionStorage, which belongs to one tab and outlasts its reloads. */
const TAB_KEY = `${PREFIX}tab-player`;

let ownPrefix = '';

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

// The collections below are keyed by a value's whole name in localStorage.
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

function nameOf(key: string): string {
  return PREFIX + (DEVICE_KEYS.test(key) ? '' : ownPrefix) + key;
}

export function playerPrefix(): string {
  revision.value;
  return ownPrefix;
}

/** The prefix that this tab had before it was reloaded. */
export function prefixBeforeReload(): string | null | undefined {
  return withStorage(() => sessionStorage.getItem(TAB_KEY));
}

function switchPrefix(prefix: string): void {
  ownPrefix = prefix;
  changed();
}

/** Gives this tab to a player, who keeps it through a reload. */
export function setPlayerPrefix(prefix: string): void {
  withStorage(() => sessionStorage.setItem(TAB_KEY, prefix));
  switchPrefix(prefix);
}

/** Runs `work` on another player's keys. No screen is drawn meanwhile, so none shows that player. */
export function withPlayerPrefix<T>(prefix: string, work: () => T): T {
  const before = ownPrefix;
  return batch(() => {
    try {
      switchPrefix(prefix);
      return untracked(work);
    } finally {
      switchPrefix(before);
    }
  });
}

function storeText(name: string, text: string | null): void {
  if (undoLog && !undoLog.has(name)) undoLog.set(name, localStorage.getItem(name));
  if (text === null) localStorage.removeItem(name);
  else localStorage.setItem(name, text);
}

/** Browsers differ in how much they hold and do not tell, so the only way to find out is to try. */
export function hasRoomFor(characters: number): boolean {
  try {
    storeText(nameOf('room'), ' '.repeat(characters));
    storeText(nameOf('room'), null);
    return true;
  } catch {
    return false;
  }
}

/** Throws an error if the text does not fit, or would take the room that is kept for progress. */
function storeLeavingRoom(name: string, text: string): void {
  const before = localStorage.getItem(name);
  storeText(name, text);
  const grew = Math.floor(text.length / LARGE) > Math.floor((before?.length ?? 0) / LARGE);
  if (!grew || hasRoomFor(undoLog ? ROOM_AFTER_IMPORT : ROOM_FOR_PROGRESS)) return;
  storeText(name, before);
  throw new DOMException('The rest of the room is kept for progress.', 'QuotaExceededError');
}

/** Keeps a value that cannot be read under another key, as it was. */
export function setAside(key: string): void {
  const name = nameOf(key);
  setProblem('damaged', true);
  withStorage(() => {
    const text = localStorage.getItem(name);
    if (text === null) return;
    storeText(name.replace(PREFIX, `${PREFIX}damaged.`), text);
    storeText(name, null);
    // Damage is found while a screen is being drawn, which is no time to tell it to draw again.
    queueMicrotask(changed);
  });
}

/** It gives the same object for as long as the stored text stays the same, so callers must not change it. */
export function readStored<T>(key: string, schema: v.GenericSchema<unknown, T>, latest = 1): T | undefined {
  revision.value;
  const name = nameOf(key);
  const text = unsaved.get(name) ?? withStorage(() => localStorage.getItem(name));
  if (typeof text !== 'string') return undefined;
  const known = readings.get(name);
  if (known?.text === text && known.schema === schema) return known.value as T;
  try {
    const json: unknown = JSON.parse(text);
    if (v.parse(versionSchema, json).version <= latest) {
      const value = v.parse(schema, json);
      readings.set(name, { text, schema, value });
      return value;
    }
    leftAlone.add(name);
    setProblem('newer', true);
  } catch {
    setAside(key);
  }
  return undefined;
}

/** What follows `start` in each name that begins with it. */
function namesAfter(start: string): string[] {
  revision.value;
  const names = new Set([...(withStorage(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
  return [...names].filter((name) => name.startsWith(start)).map((name) => name.slice(start.length));
}

/** The ids of everything stored under `<group>.<id>`. */
export function idsIn(group: string): string[] {
  return namesAfter(nameOf(`${group}.`));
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

/** How many characters a group takes in the browser's storage, for all players together. */
export function sizeOf(group: string): number {
  return namesAfter(PREFIX)
    .filter((key) => key.replace(ANY_PLAYER_PREFIX, '').startsWith(`${group}.`))
    .reduce((sum, key) => sum + (withStorage(() => localStorage.getItem(PREFIX + key))?.length ?? 0), 0);
}

/** Tries each waiting value by itself, because one that is too large must not hold up the rest. */
function flush(): void {
  for (const [name, text] of unsaved) {
    if (leftAlone.has(name)) continue;
    withStorage(() => {
      storeLeavingRoom(name, text);
      unsaved.delete(name);
    });
  }
  if ([...unsaved.keys()].every((name) => leftAlone.has(name))) setProblem('unavailable', false);
  changed();
}

/** Says whether the value is safe. If it is not, it lasts only as long as the page. */
export function writeStored<T extends { readonly version: number }>(key: string, value: T): boolean {
  const [name, text] = [nameOf(key), JSON.stringify(value)];
  if (undoLog && !leftAlone.has(name)) storeLeavingRoom(name, text);
  else unsaved.set(name, text);
  if (undoLog) changed();
  else flush();
  return !unsaved.has(name);
}

export function removeStored(key: string): void {
  const name = nameOf(key);
  unsaved.delete(name);
  readings.delete(name);
  withStorage(() => storeText(name, null));
  if (undoLog) changed();
  else flush();
}

/** Removes all that belongs to the current player alone. */
export function removeOwnKeys(): void {
  const isOwn = (key: string): boolean => !DEVICE_KEYS.test(key) && !ANY_PLAYER_PREFIX.test(key);
  namesAfter(PREFIX + ownPrefix)
    .filter(isOwn)
    .forEach(removeStored);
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
        for (const name of before.keys()) storeText(name, null);
        for (const [name, text] of before) storeText(name, text);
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
  addEventListener('storage', (event) => event.key === nameOf(key) && listener(), { signal });
}

addEventListener('storage', changed);
addEventListener('pagehide', flush);
