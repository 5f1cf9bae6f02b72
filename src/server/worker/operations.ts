// All that the server asks of its database. It runs in worker threads, and the event loop only waits for it.
import type { Person } from '../../formats/players.ts';
import { type AnswerSettings, createAnswers } from '../api/answers.ts';
import { newGuest } from '../guest-names.ts';
import { NameRules } from '../name-rules.ts';
import { timeOf } from '../store/database.ts';
import { dropLease } from '../store/leases.ts';
import { standingOrders } from '../store/moderation.ts';
import { createPlayer, findAccount, readOnePlayer } from '../store/players.ts';
import { prune } from '../store/prune.ts';
import { dropTicket, takeTurn } from '../store/queue.ts';
import { type Batch, storeBatch } from '../store/room-changes.ts';
import {
  belongsInRoom,
  claimRoom,
  createRoom,
  loadRoom,
  type Maker,
  type RoomState,
  roomsToAdopt,
} from '../store/rooms.ts';
import type { Database } from '../store/tables.ts';

export interface OperationSettings extends AnswerSettings {
  readonly blockedWords: readonly string[];
}

export function operationsOn(db: Database, settings: OperationSettings) {
  const names = new NameRules(settings.blockedWords);
  return {
    answer: createAnswers(db, names, settings),
    signUp: async (language: 'zh' | 'en') => createPlayer(db, newGuest(language), await timeOf(db)),
    findAccount: (by: { token: string } | { id: string }) => findAccount(db, names, by),
    takeQueueTurn: async (player: Person, seekPerson: boolean) =>
      takeTurn(db, player, seekPerson, await timeOf(db)),
    dropTicket: (playerId: string, code: string | null) => dropTicket(db, playerId, code),
    createRoom: (owner: string, state: RoomState, maker: Maker, tickets: readonly string[]) =>
      createRoom(db, owner, state, maker, tickets),
    claimRoom: async (code: string, claimant: string, mayDepose: boolean) =>
      claimRoom(db, code, claimant, mayDepose ? await timeOf(db) : 0),
    loadRoom: (code: string) => loadRoom(db, code),
    belongsInRoom: (code: string, id: string) => belongsInRoom(db, code, id),
    roomsToAdopt: async (self: string) => roomsToAdopt(db, self, await timeOf(db)),
    storeBatch: (owner: string, isNewOwner: boolean, batch: Batch) =>
      storeBatch(db, owner, isNewOwner, batch),
    dropLease: (owner: string) => dropLease(db, owner),
    standingOrders: async (owner: string) => standingOrders(db, names, owner, await timeOf(db)),
    prune: async () => prune(db, await timeOf(db)),
    readOnePlayer: () => readOnePlayer(db),
    close: () => db.destroy(),
  };
}

export type Store = ReturnType<typeof operationsOn>;
