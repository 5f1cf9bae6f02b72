import { batch, type Signal, signal } from '@preact/signals';
import { isPlayEvent, pairAt, type TileId } from '../../../../game/play.ts';
import type { MatchRecord, RacerMove } from '../../../../game/versus/actions.ts';
import type { Follower, News } from '../../../../game/versus/follower.ts';
import { CURSE_MS, type Curse, type Item, isAttack } from '../../../../game/versus/items.ts';
import { opponentsOf } from '../../../../game/versus/match.ts';
import { msLeft, type Racer } from '../../../../game/versus/racer.ts';
import { playSound } from '../../../audio/index.ts';
import { Adviser } from '../../../play/adviser.ts';
import { Table } from '../../../play/table.ts';
import { notify, warn } from '../../../ui/notices.tsx';
import type { RoomClient } from '../room/room-client.ts';
import { t } from '../words.ts';
import { reportCountdown, reportEvent, reportSeconds } from './commentary.tsx';

const BUBBLE_MS = 3000;

/** A picture, words or both, shown for a moment over a player's small board. */
export interface Bubble {
  readonly picture?: string;
  readonly text?: string;
}

/** One match on this screen: whose board is shown, what the clocks say, and what the player does. */
export class Race {
  readonly client: RoomClient;
  readonly round: number;
  readonly deal: Pick<MatchRecord, 'options' | 'players'>;
  /** Everyone's state, the player's own with their unconfirmed moves. */
  readonly racers: Signal<readonly Racer[]>;
  readonly shownSeat: Signal<number>;
  readonly table: Signal<Table>;
  /** Whole seconds to the start: 0 once running, and `null` while the server holds the match. */
  readonly countdown = signal<number | null>(null);
  readonly seconds = signal(0);
  readonly curses = signal<readonly Curse[]>([]);
  readonly bubbles = signal<Readonly<Record<number, Bubble | undefined>>>({});
  readonly chosenTarget = signal<number | null>(null);
  private readonly adviser = new Adviser();

  constructor(client: RoomClient) {
    this.client = client;
    this.round = client.round;
    this.deal = this.follower.record;
    this.racers = signal(this.currentRacers());
    this.shownSeat = signal(this.seat ?? 0);
    this.table = signal(new Table(this.shown.play));
    this.show({ events: [], undone: this.follower.undoneAtStart });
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

  get shown(): Racer {
    return this.racers.value[this.shownSeat.value];
  }

  /** The player's own state, for as long as they are racing. */
  get mine(): Racer | null {
    const racer = this.racers.value[this.seat ?? -1];
    return racer?.status === 'in' ? racer : null;
  }

  /** The one chosen, or else the leading opponent. */
  get target(): number | undefined {
    const opponents = this.seat === null ? [] : opponentsOf(this.follower.confirmed, this.seat);
    return opponents.find((seat) => seat === this.chosenTarget.value) ?? opponents[0];
  }

  show({ events, undone }: News): void {
    if (this.client.round !== this.round) return;
    batch(() => {
      this.racers.value = this.currentRacers();
      const shownEvents = events
        .filter(({ seat }) => seat === this.shownSeat.value)
        .map(({ event }) => event);
      this.table.value.show(this.shown.play, shownEvents.filter(isPlayEvent));
      for (const event of events) reportEvent(this, event);
      if (undone) warn('race', t().undone);
      this.tick();
    });
    if (this.mine) this.adviser.follow(this.mine.play);
  }

  tick(): void {
    if (this.over) return;
    const { at, startsIn } = this.client.clock.read(performance.now());
    const countdown = startsIn && Math.ceil(startsIn / 1000);
    if (countdown !== this.countdown.value) reportCountdown(this, countdown);
    this.countdown.value = countdown;
    const seconds = this.shown.status === 'in' ? Math.ceil(msLeft(this.shown, at) / 1000) : 0;
    if (seconds < this.seconds.value && this.mine) reportSeconds(seconds);
    this.seconds.value = seconds;
    const curses = (Object.keys(CURSE_MS) as Curse[]).filter((curse) => at < this.shown.cursedUntil[curse]);
    if (String(curses) !== String(this.curses.value)) this.curses.value = curses;
  }

  follow(seat: number): void {
    batch(() => {
      this.shownSeat.value = seat;
      this.table.value = new Table(this.shown.play);
    });
  }

  bubble(seat: number, bubble: Bubble): void {
    this.bubbles.value = { ...this.bubbles.value, [seat]: bubble };
    setTimeout(() => {
      if (this.bubbles.value[seat] === bubble)
        this.bubbles.value = { ...this.bubbles.value, [seat]: undefined };
    }, BUBBLE_MS);
  }

  pick(tile: TileId): void {
    if (this.countdown.value !== 0 || !this.mine) return;
    const tiles = this.table.value.pick(tile);
    if (tiles) this.play({ type: 'take', tiles });
  }

  hint(item = false): void {
    const { mine } = this;
    if (!mine || (mine.play.hint && !item)) return;
    if (mine.hints === 0 && !item) this.refuse(t().noHintsLeft);
    else
      this.adviser.ask(({ move, doomed }) => {
        this.play({ type: 'hint', tiles: pairAt(mine.play, move), item });
        if (doomed) notify({ topic: 'race', text: t().doomed });
      });
  }

  shuffle(item = false): void {
    if (this.mine?.shuffles === 0 && !item) this.refuse(t().noShuffles);
    else this.play({ type: 'shuffle', item });
  }

  use(item: Item): void {
    const anyTile = this.mine?.play.tiles.cells.find(Boolean) ?? 0;
    const anyOpponent = this.deal.players.findIndex(
      ({ side }) => side !== this.deal.players[this.seat ?? 0].side,
    );
    if (isAttack(item)) this.play({ type: 'attack', item, target: this.target ?? anyOpponent });
    else if (item === 'compass') this.hint(true);
    else if (item === 'shuffle') this.shuffle(true);
    else
      this.play(
        item === 'bomb'
          ? { type: 'bomb', tile: this.table.value.selected.value ?? anyTile }
          : { type: 'boost', item },
      );
  }

  stop(): void {
    this.adviser.stop();
  }

  private play(move: RacerMove): void {
    if (!this.client.play(move, performance.now())) playSound('refuse');
  }

  private refuse(text: string): void {
    playSound('refuse');
    notify({ topic: 'race', text, seconds: 2 });
  }

  private currentRacers(): readonly Racer[] {
    const { confirmed, mine, seat } = this.follower;
    return mine && seat !== null ? confirmed.racers.with(seat, mine) : confirmed.racers.slice();
  }
}
