// The one way in which a solo game is saved. Each has an identity, and one tab holds it at a time.

import { identitySchema } from '../../formats/local-data.ts';
import {
  dailyId,
  dealKey,
  earlierLogSchema,
  SAVE_VERSION,
  saveSchema,
  slotSchema,
} from '../../formats/saves.ts';
import { advanceGame, type Game, isFurther, playOf, replayGame } from '../../game/game.ts';
import type { SoloRecord } from '../../game/modes/index.ts';
import { Hold } from './hold.ts';
import { idsIn, readStored, removeStored, setAside, writeStored } from './store.ts';

/** No game is ever deleted to make room: at this many, a new one waits until the player has deleted some. */
export const MAX_SAVES = 200;

export interface Save {
  readonly id: string;
  readonly savedAt: number;
  readonly game: Game;
}

function logKeys(id: string): string[] {
  return idsIn(`log.${id}`).map((index) => `log.${id}.${index}`);
}

export function readSave(id: string): Save | undefined {
  const stored = readStored(`save.${id}`, saveSchema, SAVE_VERSION);
  if (!stored) return undefined;
  const logs = [];
  for (let index = 0; logs.length === index && index < stored.earlier; index++)
    logs.push(...(readStored(`log.${id}.${index}`, earlierLogSchema)?.logs ?? []));
  const game =
    logs.length === stored.earlier &&
    replayGame({ ...stored.record, logs: [...logs, ...stored.record.logs] });
  if (game && !('fault' in game)) return { id, savedAt: stored.savedAt, game };
  [`save.${id}`, ...logKeys(id)].forEach(setAside);
  return undefined;
}

/** A save to play on from now. A clock that cannot be paused has run on meanwhile. */
export function resumeSave(id: string): Save | undefined {
  const save = readSave(id);
  if (!save?.game.mode.unpausable) return save;
  return { ...save, game: advanceGame(save.game, playOf(save.game).now + Date.now() - save.savedAt) };
}

/** The unfinished games, latest first. Each is replayed, so ask only for the ids that are wanted. */
export function listSaves(idPrefix = ''): Save[] {
  return idsIn('save')
    .filter((id) => id.startsWith(idPrefix))
    .flatMap((id) => readSave(id) ?? [])
    .sort((one, other) => other.savedAt - one.savedAt);
}

export function hasRoomForSave(): boolean {
  return idsIn('save').length < MAX_SAVES;
}

export function removeSave(id: string): void {
  [`save.${id}`, `holder.${id}`, ...logKeys(id)].forEach(removeStored);
}

/** Takes in another copy of a game, if that is further on. Says whether the game is now safely stored. */
export function mergeSave(id: string, record: SoloRecord, savedAt: number): boolean {
  const here = readSave(id);
  if (here && !isFurther(record, here.game.record)) return true;
  // A tab that is playing the copy left behind lets go of it.
  removeStored(`holder.${id}`);
  return writeStored(`save.${id}`, { version: SAVE_VERSION, savedAt, record });
}

/** Moves the boards that earlier releases kept under keys of their own in among the saves. */
export function adoptOlderSaves(): void {
  for (const key of ['free', 'linked', 'daily']) {
    const record = readStored(key, slotSchema);
    if (!record) continue;
    const { day } = record.options;
    const id = day ? dailyId(day, readStored('identity', identitySchema)?.token) : dealKey(record);
    if (mergeSave(id, record, Date.now())) removeStored(key);
  }
}

/** A hold on a solo game, and its writing. */
export class SaveHold extends Hold {
  /** How many of the game's logs are safe under keys of their own. */
  private earlier = 0;

  constructor(id: string, onLost: () => void) {
    super(id, onLost);
    if (idsIn('save').includes(id)) this.claim();
  }

  /** A move costs a write of its own level, and not of those before it. */
  write({ logs, ...heading }: SoloRecord): void {
    const { id } = this;
    if (!this.claimed) this.claim();
    const keep = (index: number): boolean =>
      writeStored(`log.${id}.${index}`, { version: 1, logs: [logs[index]] });
    while (this.earlier < logs.length - 1 && keep(this.earlier)) this.earlier++;
    const record = { ...heading, logs: logs.slice(this.earlier) };
    writeStored(`save.${id}`, { version: SAVE_VERSION, savedAt: Date.now(), earlier: this.earlier, record });
  }

  remove(): void {
    removeSave(this.id);
    this.claimed = false;
    this.earlier = 0;
  }
}
