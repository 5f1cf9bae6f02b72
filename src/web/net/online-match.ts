import { batch, type Signal, signal } from '@preact/signals';
import type { Clock } from '../../game/clock.ts';
import { type MatchMove, type MatchRecord, moveSpending } from '../../game/match/actions.ts';
import type { Follower, News } from '../../game/match/follower.ts';
import { type FormatRule, formatOf } from '../../game/match/formats.ts';
import { ITEM_RULES, type Item } from '../../game/match/items.ts';
import { opponentsOf, seatsOf } from '../../game/match/match.ts';
import { cursesOn, fullMs, msLeft, type Seat } from '../../game/match/seat.ts';
import { isPlayEvent, type Play, type PlayEvent, type PlayMove } from '../../game/play.ts';
import { replaced } from '../../game/step.ts';
import { policyOf } from '../../protocol/room-policy.ts';
import { playSound } from '../audio/index.ts';
import { Session, type Source } from '../play/session.ts';
import type { RoomClient } from './room-client.ts';

const BUBBLE_MS = 3000;

/** A picture, words or both, shown for a moment over a player's small board. */
export interface Bubble {
  readonly picture?: string;
  readonly text?: string;
}

/** One match on this screen. It feeds the session with the board that is shown, and sends the player's moves. */
export class OnlineMatch implements Source {
  readonly client: RoomClient;
  readonly round: number;
  readonly deal: Pick<MatchRecord, 'options' | 'players'>;
  readonly clock: Clock;
  readonly format: FormatRule;
  readonly upright: boolean;
  readonly countsMisses: boolean;
  readonly session: Session;
  /** Everyone's state, the player's own with their unconfirmed moves. */
  readonly seats: Signal<readonly Seat[]>;
  readonly shownSeat: Signal<number>;
  readonly curses = signal<readonly Item[]>([]);
  readonly bubbles = signal<Readonly<Record<number, Bubble | undefined>>>({});
  readonly selections = signal<RoomClient['selections']>({});
  readonly chosenTarget = signal<number | null>(null);

  constructor(client: RoomClient) {
    this.client = client;
    this.round = client.round;
    this.clock = client.clock;
    const { record } = this.follower;
    this.deal = record;
    this.format = formatOf(record.options);
    this.upright = record.logs[0].upright ?? false;
    this.countsMisses = client.view !== null && !policyOf(client.view).hostPlays;
    this.seats = signal(this.currentSeats());
    this.shownSeat = signal(this.seat ?? 0);
    this.session = new Session(this);
  }

  get follower(): Follower {
    return this.client.follower as Follower;
  }

  get seat(): number | null {
    return this.follower.seat;
  }

  get over(): boolean {
    return this.follower.confirmed.standings !== null;
  }

  get shown(): Seat {
    return this.seats.value[this.shownSeat.value];
  }

  /** The player's own state, for as long as they are in. */
  get mine(): Seat | null {
    const seat = this.seats.value[this.seat ?? -1];
    return seat?.player.status === 'in' ? seat : null;
  }

  get play(): Play {
    return this.shown.play;
  }

  get watched(): boolean {
    return this.mine === null || this.over;
  }

  /** The one chosen, or else the leading opponent. */
  get target(): number | undefined {
    const opponents = this.seat === null ? [] : opponentsOf(this.follower.confirmed, this.seat);
    return opponents.find((seat) => seat === this.chosenTarget.value) ?? opponents[0];
  }

  timeLeft(at: number): { ms: number; fullMs: number } {
    const { player, play } = this.shown;
    const now = this.over ? this.follower.confirmed.now : at;
    // The server counts an absence from when the line went dead, and holds the clock for it.
    const ms = msLeft({ ...player, awaySince: player.awaySince ?? this.client.lostAt }, now);
    return {
      ms: player.status === 'out' && !this.format.waitsForAll ? 0 : ms,
      fullMs: fullMs(this.format, play),
    };
  }

  /** What the move did comes back through `show`, as the server's news does. */
  act(move: PlayMove | MatchMove): readonly PlayEvent[] | null {
    return this.client.play(move as MatchMove, performance.now()) ? [] : null;
  }

  /** After any message from the room. */
  refresh(): void {
    this.selections.value = this.client.selections;
    this.session.show();
  }

  show({ events }: News): void {
    batch(() => {
      this.seats.value = this.currentSeats();
      const onShownBoard = events.filter(
        ({ seat, type }) =>
          seat === this.shownSeat.value ||
          // A rival's hint is their own.
          (this.format.sharedBoard && (type !== 'hinted' || !this.shown.player.own)),
      );
      const isRivals = (seat: number): boolean =>
        seat !== this.shownSeat.value && this.shown.player.own !== null;
      const uncheered = onShownBoard.map((event) =>
        event.type === 'taken' && isRivals(event.seat) ? { ...event, combo: 0 } : event,
      );
      this.session.show(uncheered.filter(isPlayEvent));
      this.tick();
    });
  }

  tick(): void {
    this.client.selected = this.session.selected.value ?? 0;
    const curses = this.over ? [] : cursesOn(this.shown.player, this.clock.read(performance.now()).at);
    if (String(curses) !== String(this.curses.value)) this.curses.value = curses;
  }

  follow(seat: number): void {
    this.shownSeat.value = seat;
    this.session.show();
  }

  bubble(seat: number, bubble: Bubble): void {
    this.bubbles.value = { ...this.bubbles.value, [seat]: bubble };
    setTimeout(() => {
      if (this.bubbles.value[seat] === bubble)
        this.bubbles.value = { ...this.bubbles.value, [seat]: undefined };
    }, BUBBLE_MS);
  }

  use(item: Item): void {
    const { action } = ITEM_RULES[item];
    const { session, mine } = this;
    const tile = session.selected.value ?? this.play.tiles.cells.find(Boolean) ?? 0;
    const target = this.target ?? this.deal.players.findIndex(({ side }) => side !== mine?.player.side);
    if (action === 'hint') session.hint(true);
    else if (!this.act(moveSpending(item, [tile, tile], target))) playSound('refuse');
  }

  private currentSeats(): readonly Seat[] {
    const { confirmed, mine, seat } = this.follower;
    const seats = seatsOf(confirmed);
    return mine && seat !== null ? replaced(seats, seat, mine) : seats;
  }
}
