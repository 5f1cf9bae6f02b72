import { batch, signal } from '@preact/signals';
import { Clock, COUNTDOWN_MS } from '../../game/clock.ts';
import type { MatchMove, MatchRecord } from '../../game/match/actions.ts';
import { type MatchEvent, seatsOf } from '../../game/match/match.ts';
import { Referee } from '../../game/match/referee.ts';
import type { Seat } from '../../game/match/seat.ts';
import { MAX_ACTIONS } from '../../game/record.ts';
import { randomId } from '../storage/random-id.ts';
import { SaveHold } from '../storage/saves.ts';
import { afterFrame, catchUp } from '../ui/after-frame.ts';
import { tellOfMatch } from './commentary.tsx';
import { MatchView } from './match-view.ts';

const TICK_MS = 100;
/** Misses are no longer recorded after this many actions, which leaves room for every pair of the largest deck. */
const MOST_ACTIONS_FOR_MISSES = MAX_ACTIONS / 2;

export interface LocalListener {
  /** Called once, when the match has been decided. */
  onEnd?(seats: readonly Seat[], record: MatchRecord): void;
  /** Another tab has opened this match. */
  onTakenOver(): void;
}

/** A match whose referee runs in this page. It plays the record's bots, and saves every move. */
export class LocalMatch {
  /** One for each player who is not a bot. They all play at this screen. */
  readonly views: readonly MatchView[];
  readonly over = signal(false);
  private readonly referee: Referee;
  private readonly clock = new Clock();
  private readonly hold: SaveHold;
  private readonly listener: LocalListener;
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private readonly unshown: MatchEvent[] = [];
  private shownActions: number;

  /** A new match starts after a countdown, and one that has been played on starts paused. */
  constructor(id: string, record: MatchRecord, listener: LocalListener) {
    const [{ actions, elapsed }] = record.logs;
    this.listener = listener;
    this.referee = new Referee(record, randomId(), {
      inPage: true,
      onEvents: (events) => this.unshown.push(...events),
    });
    this.shownActions = actions.length;
    this.hold = new SaveHold(id, () => this.stepBack());
    const startsIn = actions.length > 0 || document.hidden ? null : COUNTDOWN_MS;
    this.clock.set({ at: Math.max(elapsed, this.referee.match.now), startsIn }, performance.now());
    const people = [...record.players.keys()].filter((seat) => !record.players[seat].bot);
    this.views = people.map(
      (seat) =>
        new MatchView({
          seat,
          clock: this.clock,
          sharesScreen: people.length > 1,
          record: () => this.referee.record,
          confirmed: () => this.referee.match,
          seats: () => seatsOf(this.referee.match),
          play: (move) => this.play(seat, move),
          setPaused: (paused) => this.setPaused(paused),
        }),
    );
  }

  /** Gives the match up for good. */
  discard(): void {
    this.stop();
    this.hold.remove();
  }

  /** Leaves the match saved, unless nobody has made a move in it. */
  stop(): void {
    if (this.hold.released) return;
    this.setPaused(true);
    catchUp();
    if (this.referee.actions.length === 0 && this.hold.held) this.hold.remove();
    this.release();
  }

  private get now(): number {
    return this.clock.read(performance.now()).at;
  }

  private get running(): boolean {
    return this.clock.read(performance.now()).startsIn === 0 && !this.hold.released;
  }

  private play(seat: number, move: MatchMove): boolean {
    if (move.type === 'miss' && this.referee.actions.length >= MOST_ACTIONS_FOR_MISSES) return true;
    const accepted = this.running && this.referee.accept(seat, move, this.now);
    this.show();
    return accepted;
  }

  private setPaused(paused: boolean): void {
    if (!paused && this.clock.read(performance.now()).startsIn !== null) return;
    const { now } = this;
    this.referee.advance(now);
    this.clock.set({ at: now, startsIn: paused ? null : 0 }, performance.now());
    this.show();
    for (const { session } of this.views) session.show();
    afterFrame(this.save);
  }

  private tick(): void {
    if (!this.running || this.over.peek()) return;
    this.referee.advance(this.now);
    this.show();
    for (const view of this.views) view.tick();
  }

  /** Shows whatever the referee has done since this was last called. */
  private show(): void {
    const { actions, match } = this.referee;
    if (actions.length === this.shownActions) return;
    this.shownActions = actions.length;
    const events = this.unshown.splice(0);
    batch(() => {
      for (const view of this.views) view.show(events);
      for (const event of events)
        tellOfMatch(this.views.find(({ seat }) => seat === event.seat) ?? this.views[0], event);
      if (match.standings) this.finish();
      else afterFrame(this.save);
    });
  }

  private finish(): void {
    if (!this.mayWrite()) return;
    this.hold.finish();
    this.listener.onEnd?.(seatsOf(this.referee.match), this.referee.record);
    this.over.value = true;
  }

  private readonly save = (): void => {
    if (this.referee.match.standings || !this.mayWrite()) return;
    const { record } = this.referee;
    this.hold.write({ ...record, logs: [{ ...record.logs[0], elapsed: this.now }] });
  };

  /** A tab that was asleep finds out only here that another has taken the match over. */
  private mayWrite(): boolean {
    if (!this.hold.released && !this.hold.held) this.stepBack();
    return !this.hold.released;
  }

  private stepBack(): void {
    this.release();
    this.listener.onTakenOver();
  }

  private release(): void {
    clearInterval(this.timer);
    this.hold.release();
    for (const { session } of this.views) session.stop();
  }
}
