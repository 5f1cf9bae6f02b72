// The one way in which a game is saved. Each has an id, and one tab holds it at a time.
import { identitySchema } from '../../formats/local-data.ts';
import {
  dailyId,
  earlierLogSchema,
  finishedSchema,
  SAVE_VERSION,
  type StoredSave,
  saveSchema,
  slotSchema,
} from '../../formats/saves.ts';
import { digest } from '../../game/digest.ts';
import { advanceGame, type Game, isFurther, playOf, replayGame } from '../../game/game.ts';
import { dealKey } from '../../game/modes/board.ts';
import { type ModeName, modeNameOf, type SoloRecord } from '../../game/modes/index.ts';
import type { AnyRecord } from '../../game/tracks.ts';
import { Hold } from './hold.ts';
import { idsIn, readGroup, readStored, removeStored, setAside, writeStored } from './store.ts';

const FINISHED_KEY = 'finished';
const FINISHED_KEPT = 1000;

/** What is known of a save without replaying it. */
export interface SaveHeading {
  readonly id: string;
  readonly savedAt: number;
  readonly mode: ModeName | 'match';
}

export interface Save<Name extends ModeName = ModeName> {
  readonly id: string;
  readonly savedAt: number;
  readonly game: Game<SoloRecord<Name> & SoloRecord>;
}

/** Replaying is slow, so each save is replayed once for as long as its stored value stays the same. */
const replayed = new WeakMap<StoredSave, Save>();

function logKeys(id: string): string[] {
  return idsIn(`log.${id}`).map((index) => `log.${id}.${index}`);
}

export function storedSave(id: string): StoredSave | undefined {
  return readStored(`save.${id}`, saveSchema, SAVE_VERSION);
}

export function setSaveAside(id: string): undefined {
  [`save.${id}`, ...logKeys(id)].forEach(setAside);
}

/** The unfinished games of every kind, latest first. */
export function listHeadings(): SaveHeading[] {
  return readGroup('save', saveSchema, SAVE_VERSION)
    .map(({ id, savedAt, record }) => ({
      id,
      savedAt,
      mode: record.mode === 'match' ? record.mode : modeNameOf(record),
    }))
    .sort((one, other) => other.savedAt - one.savedAt);
}

/** A solo game's save. `match-saves.ts` reads those of matches. */
export function readSave(id: string): Save | undefined {
  const stored = storedSave(id);
  if (!stored || stored.record.mode === 'match') return undefined;
  if (replayed.has(stored)) return replayed.get(stored);
  const logs = [];
  for (let index = 0; logs.length === index && index < stored.earlier; index++)
    logs.push(...(readStored(`log.${id}.${index}`, earlierLogSchema)?.logs ?? []));
  const game =
    logs.length === stored.earlier &&
    replayGame({ ...stored.record, logs: [...logs, ...stored.record.logs] });
  if (!game || 'fault' in game) return setSaveAside(id);
  const save = { id, savedAt: stored.savedAt, game };
  replayed.set(stored, save);
  return save;
}

/** Reads a save in order to play on. If its clock cannot be paused, the time since it was saved is added. */
export function resumeSave(id: string): Save | undefined {
  const save = readSave(id);
  if (!save?.game.mode.unpausable) return save;
  return { ...save, game: advanceGame(save.game, playOf(save.game).now + Date.now() - save.savedAt) };
}

/** The unfinished solo games, latest first. Each is replayed, so name the mode if only one is wanted. */
export function listSaves<Name extends ModeName>(mode?: Name): Save<Name>[] {
  return listHeadings()
    .filter((heading) => heading.mode === (mode ?? heading.mode))
    .flatMap(({ id }) => readSave(id) ?? []) as Save<Name>[];
}

export function removeSave(id: string): void {
  [`save.${id}`, `holder.${id}`, ...logKeys(id)].forEach(removeStored);
}

/** Puts a whole record in place of a save, and says whether it is safely stored. */
export function replaceSave(id: string, record: AnyRecord, savedAt: number): boolean {
  const earlierLogs = logKeys(id);
  if (!writeStored(`save.${id}`, { version: SAVE_VERSION, savedAt, record })) return false;
  // Removing the holder makes any tab that is playing the old copy stop.
  [`holder.${id}`, ...earlierLogs].forEach(removeStored);
  return true;
}

function finishedIds(): readonly string[] {
  return readStored(FINISHED_KEY, finishedSchema)?.ids ?? [];
}

/** Whether the game with this id was played to its end in this browser. */
export function wasFinished(id: string): boolean {
  return finishedIds().includes(digest(id));
}

/** Moves the boards that earlier releases kept under keys of their own in among the saves. */
export function adoptOlderSaves(): void {
  for (const key of ['free', 'linked', 'daily']) {
    const record = readStored(key, slotSchema);
    if (!record) continue;
    const { day } = record.options;
    const id = day ? dailyId(day, readStored('identity', identitySchema)?.token) : dealKey(record);
    const here = readSave(id)?.game.record;
    if ((here && !isFurther(record, here)) || replaceSave(id, record, Date.now())) removeStored(key);
  }
}

/** A tab's hold on a saved game, through which it writes that game. */
export class SaveHold extends Hold {
  /** How many of the game's logs are safe under keys of their own. */
  private earlier = 0;

  constructor(id: string, onLost: () => void) {
    super(id, onLost);
    if (idsIn('save').includes(id)) this.claim();
  }

  /** Earlier levels are written once each, so that a move costs a write of its own level alone. */
  write({ logs, ...heading }: AnyRecord): void {
    const { id } = this;
    if (!this.claimed) this.claim();
    const keep = (index: number): boolean =>
      writeStored(`log.${id}.${index}`, { version: 1, logs: [logs[index]] });
    while (this.earlier < logs.length - 1 && keep(this.earlier)) this.earlier++;
    const record = { ...heading, logs: logs.slice(this.earlier) };
    writeStored(`save.${id}`, { version: SAVE_VERSION, savedAt: Date.now(), earlier: this.earlier, record });
  }

  /** Removes the save of a game that has ended, and notes that, so that no import brings it back. */
  finish(): void {
    const wasSaved = this.claimed;
    this.remove();
    const ids = [...finishedIds(), digest(this.id)].slice(-FINISHED_KEPT);
    if (wasSaved) writeStored(FINISHED_KEY, { version: 1, ids });
  }

  remove(): void {
    removeSave(this.id);
    this.claimed = false;
    this.earlier = 0;
  }
}
