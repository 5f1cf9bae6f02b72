import { type Shape, type ShapeChoice, shapesAsLargeAs } from '../../content/shapes.ts';
import { SIZES, type SizeId } from '../../content/sizes.ts';
import { seededRandom } from '../../engine/random.ts';
import type { MatchRecord, Player } from '../../game/match/actions.ts';
import { dealMatch } from '../../game/match/deal.ts';
import { formatOf } from '../../game/match/formats.ts';
import type { LobbySeat } from '../../protocol/messages.ts';
import { policyOf } from '../../protocol/room-policy.ts';
import type { LobbyState } from '../store/rooms.ts';
import type { RoomEnvironment } from './environment.ts';
import type { LiveMatch } from './live-match.ts';
import type { RoomParts } from './views.ts';

type DealtRoom = RoomParts & { readonly match: LiveMatch | null };
type OnDealt = (record: MatchRecord, seats: readonly LobbySeat[]) => void;

function playersOf({ options }: LobbyState, seats: readonly LobbySeat[]): Player[] {
  const allies = formatOf(options).rankedBy === 'nothing';
  return seats.map(({ name, avatar, bot, team, headStart }, seat) => ({
    name,
    avatar,
    bot,
    headStart,
    side: allies ? 0 : options.teams ? team : seat,
  }));
}

/** A room starts anywhere in the rotation, so that players who never ask for a rematch see every shape too. */
function nextShape(size: SizeId, last: ShapeChoice | undefined, seed: string): Shape {
  const shapes: Shape[] = ['rectangle', ...shapesAsLargeAs(SIZES[size])];
  const next = last ? shapes.indexOf(last as Shape) + 1 : seededRandom(seed)(shapes.length);
  return shapes[next % shapes.length];
}

/**
 * Deals a room's matches. Tiles take a millisecond or two, and are dealt at once. A large deck takes hundreds,
 * for which every other room would have to wait, so it is dealt in a thread, one request at a time for each room.
 */
export class Dealer {
  private readonly room: DealtRoom;
  private readonly env: RoomEnvironment;
  private readonly onDealt: OnDealt;
  private wanted = false;
  private dealing = false;

  constructor(room: DealtRoom, env: RoomEnvironment, onDealt: OnDealt) {
    this.room = room;
    this.env = env;
    this.onDealt = onDealt;
  }

  /** A class starts with the pupils who are connected. Any other room has waited until all its players are. */
  private get present(): LobbySeat[] {
    return this.room.lobby.seats.filter((seat) => this.room.attendance.isHere(seat));
  }

  deal(): void {
    const { lobby, match } = this.room;
    const { deck, options } = lobby;
    this.wanted = this.present.length > 0;
    if (!this.wanted || this.dealing) return;
    const seed = this.env.secret();
    if (!deck) {
      const last = match?.dealt.record.options.shape;
      const shape = policyOf(lobby).rotatesShapes ? nextShape(options.size, last, seed) : options.shape;
      this.hand((players) => dealMatch({ ...options, shape }, players, seed));
      return;
    }
    this.dealing = true;
    this.env.dealDeck({ deck, options, seed }, (record) => {
      this.dealing = false;
      if (!this.wanted) return;
      const outdated = deck !== lobby.deck || options !== lobby.options;
      if (outdated) this.deal();
      else this.hand((players) => ({ ...record, players }));
    });
  }

  cancel(): void {
    this.wanted = false;
  }

  private hand(recordFor: (players: Player[]) => MatchRecord): void {
    const seats = this.present;
    this.wanted = false;
    if (seats.length > 0) this.onDealt(recordFor(playersOf(this.room.lobby, seats)), seats);
  }
}
