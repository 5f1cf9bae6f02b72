import { MIN_CARDS } from '../../content/decks/deck.ts';
import type { Person } from '../../formats/players.ts';
import type { ClientMessage, Dismissal } from '../../protocol/messages.ts';
import { policyOf } from '../../protocol/room-policy.ts';
import type { Visit } from './attendance.ts';
import { DeckUpload } from './deck-upload.ts';
import type { RoomEnvironment } from './environment.ts';
import type { LiveMatch } from './live-match.ts';
import { changeLobby, isTeacher, kick } from './lobby.ts';
import { giveName } from './names.ts';
import type { Publisher } from './publisher.ts';
import type { RoomParts } from './views.ts';

/** The messages that a person may send only so often. */
type Limited = Exclude<ClientMessage, { type: 'moves' | 'select' | 'ping' }>;
/** The messages that change the room, and so must be stored. */
type Change = Exclude<Limited, { type: 'resync' | 'phrase' | 'text' | 'leave' }>;

/** What a message can make its room do. */
interface RoomControls extends RoomParts {
  readonly match: LiveMatch | null;
  readonly publisher: Publisher;
  readonly storeDown: boolean;
  start(): void;
  stop(): void;
  settle(lobbyChanged: boolean): void;
  showName(id: string, name: string): void;
  disconnect(id: string): void;
  remove(id: string, reason: Dismissal): void;
}

/** Carries out what the people in a room ask of it. Anything that they may not ask is ignored. */
export class Requests {
  private readonly room: RoomControls;
  private readonly env: RoomEnvironment;
  private readonly upload = new DeckUpload();

  constructor(room: RoomControls, env: RoomEnvironment) {
    this.room = room;
    this.env = env;
  }

  handle(visit: Visit, message: ClientMessage): void {
    const { room, env } = this;
    const { id } = visit.person;
    if (message.type === 'moves') {
      room.match?.submit(id, message.round, message.moves, env.now());
      room.settle(false);
    } else if (message.type === 'select') {
      const selection = room.match?.select(id, message.round, message.tile);
      if (selection) env.send(null, selection);
    } else if (message.type === 'ping') {
      room.publisher.sendStatus(id);
    } else if (visit.requests.take(env.now())) {
      this.handleLimited(visit, message);
    }
  }

  private handleLimited({ person, chat }: Visit, message: Limited): void {
    const { room, env } = this;
    const { id } = person;
    if (message.type === 'resync') {
      room.publisher.sendMatch(id);
    } else if (message.type === 'phrase' || message.type === 'text') {
      const { type, ...said } = message;
      const policy = policyOf(room.lobby);
      const allowed = policy.chat === 'text' || (policy.chat === 'phrases' && type === 'phrase');
      if (allowed && chat.take(env.now())) env.send(null, { type: 'chat', from: person, said });
    } else if (message.type === 'leave' && isTeacher(room.lobby, id)) {
      // The class stays open, so that the teacher can come back to it.
      env.dismiss(id, 'left');
      room.disconnect(id);
    } else if (message.type === 'leave') {
      room.remove(id, 'left');
    } else if (!room.storeDown && this.change(person, message)) {
      room.settle(true);
    }
  }

  /** Says whether the lobby is left with a change to be stored. */
  private change(person: Person, request: Change): boolean {
    const { room } = this;
    const { lobby, playing } = room;
    const teaches = isTeacher(lobby, person.id);
    switch (request.type) {
      case 'end-match':
        if (person.id === lobby.hostId) room.stop();
        return false;
      case 'rename':
        if (!giveName(lobby, person.id, request.id, request.name)) return false;
        room.showName(request.id, request.name);
        return true;
      case 'kick':
        // A host who plays may not remove anyone during a match, since they could win by it.
        if ((playing && !teaches) || !kick(lobby, person.id, request.id)) return false;
        room.remove(request.id, 'kicked');
        return true;
      case 'deck': {
        const deck = teaches && !playing && this.upload.add(request);
        if (deck) lobby.deck = deck.cards.length >= MIN_CARDS ? deck : undefined;
        return Boolean(deck);
      }
      default:
        if (playing && request.type !== 'undo-kick') return false;
        if (teaches && request.type === 'ready' && request.ready) {
          room.start();
          return false;
        }
        changeLobby(lobby, person, request);
        return true;
    }
  }
}
