// Who plays on this device, and which of them this tab is for. Choosing one changes the store's prefix, and
// nothing else needs to know.
import {
  type Family,
  familySchema,
  MAX_FAMILY,
  type Member,
  type MemberLooks,
} from '../../formats/family.ts';
import { randomId } from './random-id.ts';
import {
  onWrittenElsewhere,
  playerPrefix,
  prefixBeforeReload,
  readStored,
  removeOwnKeys,
  setPlayerPrefix,
  withPlayerPrefix,
  writeStored,
} from './store.ts';

const KEY = 'players';
/** After this long, the game may well be in other hands. */
const ASK_AGAIN_MS = 4 * 3_600_000;

/** Until somebody adds a player or changes their picture, the device has this one, and stores no list. */
const FIRST: Member = { id: randomId(), prefix: '', name: '', avatar: 0 };
const ONLY_FIRST = [FIRST];

function storedFamily(): Family | undefined {
  return readStored(KEY, familySchema);
}

function changeFamily(change: Partial<Family>): void {
  const family = storedFamily() ?? {
    version: 1,
    members: ONLY_FIRST,
    chosen: FIRST.id,
    chosenAt: Date.now(),
  };
  writeStored(KEY, { ...family, ...change });
}

export function hasFamily(): boolean {
  return storedFamily() !== undefined;
}

export function members(): readonly Member[] {
  return storedFamily()?.members ?? ONLY_FIRST;
}

export function currentMember(): Member {
  return members().find(({ prefix }) => prefix === playerPrefix()) ?? members()[0];
}

/** Other open tabs keep their own player, so that nobody's game changes hands halfway. */
export function chooseMember({ id, prefix }: Member): void {
  setPlayerPrefix(prefix);
  changeFamily({ chosen: id, chosenAt: Date.now() });
}

function resumeChosen(): void {
  setPlayerPrefix((members().find(({ id }) => id === storedFamily()?.chosen) ?? members()[0]).prefix);
}

/**
 * A new tab starts with the player who was chosen last, and a reloaded one keeps its own. A tab goes back to the
 * last chosen if another removes its player.
 */
export function followFamily(): void {
  const before = prefixBeforeReload();
  const own = members().find(({ prefix }) => prefix === before);
  if (own) setPlayerPrefix(own.prefix);
  else resumeChosen();
  onWrittenElsewhere(KEY, () => currentMember().prefix === playerPrefix() || resumeChosen());
}

export function shouldAskWhoPlays(): boolean {
  return members().length > 1 && Date.now() - (storedFamily()?.chosenAt ?? 0) > ASK_AGAIN_MS;
}

export function hasRoomForMembers(count = 1): boolean {
  return members().length + count <= MAX_FAMILY;
}

/** Takes an id where the player comes from another device. Ask `hasRoomForMembers` first. */
export function addMember({ name, avatar }: MemberLooks, id = randomId()): Member {
  const member = { id, prefix: `@${randomId().slice(0, 6)}.`, name, avatar };
  changeFamily({ members: [...members(), member] });
  return member;
}

export function changeMember({ prefix }: Member, change: Partial<Omit<Member, 'prefix'>>): void {
  changeFamily({
    members: members().map((each) => (each.prefix === prefix ? { ...each, ...change } : each)),
  });
}

/** Deletes all that is theirs alone. The last player cannot be removed. */
export function removeMember({ prefix }: Member): void {
  const others = members().filter((each) => each.prefix !== prefix);
  if (others.length === 0) return;
  withPlayerPrefix(prefix, removeOwnKeys);
  changeFamily({ members: others });
  if (playerPrefix() === prefix) chooseMember(others[0]);
}

/** Reads or writes another player's data. `work` must not wait for anything. */
export function asMember<T>({ prefix }: Member, work: () => T): T {
  return withPlayerPrefix(prefix, work);
}
