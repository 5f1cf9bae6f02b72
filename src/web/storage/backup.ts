// Everything that this browser keeps as one value, and adding such a value to what is here.
import { DIFFICULTY_IDS } from '../../content/campaign.ts';
import { BACKUP_VERSION, type Backup, type OwnData } from '../../formats/backup-file.ts';
import { DECK_VERSION } from '../../formats/deck.ts';
import type { Member } from '../../formats/family.ts';
import { replaySchema, scoreSchema } from '../../formats/local-data.ts';
import { replayGame } from '../../game/game.ts';
import { replayMatch } from '../../game/match/match.ts';
import type { AnyRecord } from '../../game/tracks.ts';
import { keepClassResult, listClassResults } from './class-results.ts';
import { keepDeck, listDecks } from './decks.ts';
import {
  addMember,
  asMember,
  changeMember,
  currentMember,
  hasFamily,
  hasRoomForMembers,
  members,
} from './family.ts';
import { gatherOwnData, mergeOwnData } from './own-data.ts';
import { dropBeatenScores, keepReplay } from './scores.ts';
import { allOrNothing, idsIn, readGroup, writeStored } from './store.ts';

export function makeBackup(): Backup {
  const [first, ...others] = members().map((member) => ({
    ...asMember(member, gatherOwnData),
    player: { id: member.id, name: member.name, avatar: member.avatar },
  }));
  return {
    version: BACKUP_VERSION,
    ...first,
    player: hasFamily() ? first.player : undefined,
    others,
    scores: readGroup('score', scoreSchema),
    replays: readGroup('replay', replaySchema),
    classResults: listClassResults(),
    decks: listDecks().map(({ savedAt, name, cards }) => ({ version: DECK_VERSION, savedAt, name, cards })),
  };
}

/**
 * The player on this device whom a part of a backup is for, or nothing if it is somebody new. A backup that names
 * nobody is for whoever imports it. On a device that names nobody, its one player is the backup's first.
 */
function ownerOf(data: OwnData, backup: Backup): Member | undefined {
  if (!data.player || (data === backup && !hasFamily())) return currentMember();
  const { id, name } = data.player;
  return (
    members().find((member) => member.id === id) ?? members().find((member) => name && member.name === name)
  );
}

/** The part of a backup that is for the current player, if any is. */
export function ownPartOf(backup: Backup): OwnData | undefined {
  return [backup, ...backup.others].find((data) => ownerOf(data, backup) === currentMember());
}

/** Gives the ids of the finished games that were not here before. */
function mergeLeaderboard({ scores, replays }: Backup): string[] {
  const endedHere = new Set([...idsIn('score'), ...idsIn('replay')]);
  const isNew = ({ id }: { id: string }): boolean => !endedHere.has(id);
  for (const { id, ...score } of scores.filter(isNew)) writeStored(`score.${id}`, score);
  for (const { id, record } of replays.filter(isNew)) keepReplay(id, record);
  return [...scores, ...replays].filter(isNew).map(({ id }) => id);
}

function breaksRules({ record }: { record: AnyRecord }): boolean {
  return 'fault' in (record.mode === 'match' ? replayMatch(record) : replayGame(record));
}

/** Adds a backup to what is here, whole or not at all. */
export function mergeBackup(backup: Backup): 'imported' | 'damaged' | 'no-room' | 'too-many-players' {
  const parts: OwnData[] = [backup, ...backup.others];
  const games = [...backup.replays, ...parts.flatMap(({ saves, bests }) => [...saves, ...bests])];
  if (games.some(breaksRules)) return 'damaged';
  const owners = parts.map((data) => ownerOf(data, backup));
  if (!hasRoomForMembers(owners.filter((owner) => !owner).length)) return 'too-many-players';
  const fitted = allOrNothing(() => {
    const endedIds = mergeLeaderboard(backup);
    if (backup.player && !hasFamily()) changeMember(currentMember(), backup.player);
    for (const [index, data] of parts.entries()) {
      const owner = owners[index] ?? (data.player && addMember(data.player, data.player.id));
      if (owner) asMember(owner, () => mergeOwnData(data, endedIds));
    }
    DIFFICULTY_IDS.forEach(dropBeatenScores);
    for (const deck of backup.decks) keepDeck(deck, deck.savedAt);
    backup.classResults.forEach(keepClassResult);
  });
  return fitted ? 'imported' : 'no-room';
}
