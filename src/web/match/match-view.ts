import { batch, type Signal, signal } from '@preact/signals';
import type { Clock } from '../../game/clock.ts';
import { type MatchMove, type MatchRecord, moveSpending } from '../../game/match/actions.ts';
import { type FormatRule, formatOf } from '../../game/match/formats.ts';
import { ITEM_RULES, type Item } from '../../game/match/items.ts';
import { type Match, type MatchEvent, opponentsOf } from '../../game/match/match.ts';
import { cursesOn, fullMs, msLeft, type Seat } from '../../game/match/seat.ts';
import { isPlayEvent, type Play, type PlayEvent, type PlayMove } from '../../game/play.ts';
import type { TileId } from '../../game/tiles.ts';
import { playSound } from '../audio/index.ts';
import { portrait } from '../board/view.ts';
import { Session, type Source } from '../play/session.ts';

const BUBBLE_MS = 3000;

/** A picture, words or both, shown for a moment over a player's small board. */
export interface Bubble {
  readonly picture?: string;
  readonly text?: string;
}

/** What a view needs from whoever runs the match, which is a room on a server or this page itself. */
export interface MatchFeed {
  /** The seat that is played from this view, or `null` for a watcher. */
  readonly seat: number | null;
  readonly clock: Clock;
  /** Another person plays on the same screen, so neither can be called "you". */
  readonly sharesScreen?: boolean;
  readonly countsMisses?: boolean;
  record(): MatchRecord;
  /** The match as the referee has it. */
  confirmed(): Match;
  /** Every seat as it should be shown, which may include moves that the referee has not yet seen. */
  seats(): readonly Seat[];
  /** Says whether the move could be made. What it did comes back through the view's `show`. */
  play(move: MatchMove): boolean;
  /** The match's time when the connection was lost, for as long as it is. */
  lostAt?(): number | null;
  /** Only a match that runs in the page can be paused. */
  readonly setPaused?: (paused: boolean) => void;
}

/** A match as one player or watcher sees it. It gives a Session the board that is shown, and passes on its moves. */
export class MatchView implements Source {
  readonly feed: MatchFeed;
  readonly seat: number | null;
  readonly clock: Clock;
  readonly format: FormatRule;
  readonly countsMisses?: boolean;
  readonly setPaused?: (paused: boolean) => void;
  readonly session: Session;
  readonly seats: Signal<readonly Seat[]>;
  readonly shownSeat: Signal<number>;
  readonly curses = signal<readonly Item[]>([]);
  readonly bubbles = signal<Readonly<Record<number, Bubble | undefined>>>({});
  /** On a shared board, the tile that each of the other seats has selected. */
  readonly selections = signal<Readonly<Record<number, TileId>>>({});
  readonly chosenTarget = signal<number | null>(null);
  private readonly dealt: Signal<MatchRecord>;

  constructor(feed: MatchFeed) {
    this.feed = feed;
    this.seat = feed.seat;
    this.clock = feed.clock;
    this.dealt = signal(feed.record());
    this.format = formatOf(this.deal.options);
    this.countsMisses = feed.countsMisses;
    this.setPaused = feed.setPaused;
    this.seats = signal(feed.seats());
    this.shownSeat = signal(this.seat ?? 0);
    this.session = new Session(this);
  }

  /** The match's record, for its options, boards and players. Its moves are not kept up to date. */
  get deal(): MatchRecord {
    return this.dealt.value;
  }

  /** A player's name can change during a match, when the server's host takes a bad one away. */
  protected refreshPlayers(): void {
    const record = this.feed.record();
    if (record.players !== this.deal.players) this.dealt.value = record;
  }

  /** The seat that the screen calls "you". */
  get you(): number | null {
    return this.feed.sharesScreen ? null : this.seat;
  }

  /** Half a screen has much the same shape however the screen is held, so a board on one never turns. */
  get upright(): boolean {
    return this.feed.sharesScreen ? portrait.value : (this.deal.logs[0].upright ?? false);
  }

  get playerName(): string | undefined {
    return this.feed.sharesScreen ? this.deal.players[this.shownSeat.value].name : undefined;
  }

  get over(): boolean {
    return this.feed.confirmed().standings !== null;
  }

  get pausable(): boolean {
    return this.setPaused !== undefined && !this.over;
  }

  get shown(): Seat {
    return this.seats.value[this.shownSeat.value];
  }

  /** The player's own seat, or `null` once they have finished or are out. */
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

  /** Whom an attack would go to: the opponent that the player chose, or else the leading one. */
  get target(): number | undefined {
    const opponents = this.seat === null ? [] : opponentsOf(this.feed.confirmed(), this.seat);
    return opponents.find((seat) => seat === this.chosenTarget.value) ?? opponents[0];
  }

  timeLeft(at: number): { ms: number; fullMs: number } {
    const { player, play } = this.shown;
    const now = this.over ? this.feed.confirmed().now : at;
    // The server holds an absent player's clock from the moment the connection died, so the page does too.
    const ms = msLeft({ ...player, awaySince: player.awaySince ?? this.feed.lostAt?.() ?? null }, now);
    return {
      ms: player.status === 'out' && !this.format.waitsForAll ? 0 : ms,
      fullMs: fullMs(this.format, play),
    };
  }

  act(move: PlayMove | MatchMove): readonly PlayEvent[] | null {
    return this.feed.play(move as MatchMove) ? [] : null;
  }

  /** Shows the match as it now stands, and the events that led there. */
  show(events: readonly MatchEvent[]): void {
    batch(() => {
      this.seats.value = this.feed.seats();
      const onShownBoard = events.filter(
        ({ seat, type }) =>
          seat === this.shownSeat.value ||
          // Everyone sees what happens on a shared board, except the hints of an opponent.
          (this.format.sharedBoard && (type !== 'hinted' || !this.shown.player.own)),
      );
      const isOpponent = (seat: number): boolean =>
        seat !== this.shownSeat.value && this.shown.player.own !== null;
      // An opponent's streak is not this player's to celebrate.
      const uncheered = onShownBoard.map((event) =>
        event.type === 'taken' && isOpponent(event.seat) ? { ...event, streak: 1 } : event,
      );
      this.session.show(uncheered.filter(isPlayEvent));
      this.tick();
    });
  }

  /** Call this often, since a curse ends by the clock and with no event. */
  tick(): void {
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
}
