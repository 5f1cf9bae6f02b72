import type { MatchAction, SentMove } from '../../game/versus/actions.ts';
import { COUNTDOWN_MS, MatchClock } from '../../game/versus/clock.ts';
import { withActions } from '../../game/versus/match.ts';
import { Referee } from '../../game/versus/referee.ts';
import type { ServerMessage } from '../../protocol/messages.ts';
import type { MatchResult } from '../store/matches.ts';
import type { RoomChange } from '../store/room-changes.ts';
import type { MatchHeading } from '../store/rooms.ts';

/** One match of a room: its referee, on a clock that the room can hold. It starts held. */
export class Contest {
  readonly heading: MatchHeading;
  readonly clock = new MatchClock();
  private readonly referee: Referee;
  private reported: number;

  constructor(heading: MatchHeading, actions: readonly MatchAction[], seed: string) {
    this.heading = heading;
    this.referee = new Referee(withActions(heading.record, actions), seed);
    this.reported = actions.length;
    this.clock.set({ at: this.referee.match.now, startsIn: null }, 0);
  }

  get over(): boolean {
    return this.referee.match.standings !== null;
  }

  get wakeAt(): number {
    return this.clock.timeOf(this.referee.nextDueAt);
  }

  /** Holds the clock, or lets it run on after a countdown. Says whether that was a change. */
  setHeld(held: boolean, now: number): boolean {
    const { at, startsIn } = this.clock.read(now);
    if (held === (startsIn === null)) return false;
    this.clock.set({ at, startsIn: held ? null : COUNTDOWN_MS }, now);
    return true;
  }

  advance(now: number): void {
    this.referee.advance(this.clock.read(now).at);
  }

  submit(id: string, round: number, moves: readonly SentMove[], now: number): void {
    const { at, startsIn } = this.clock.read(now);
    const seat = this.heading.ids.indexOf(id);
    if (seat >= 0 && round === this.heading.round && startsIn === 0) this.referee.submit(seat, moves, at);
  }

  note(id: string, type: 'away' | 'back' | 'leave', now: number, silentMs = 0): void {
    const seat = this.heading.ids.indexOf(id);
    if (seat >= 0) this.referee.note(seat, type, this.clock.read(now).at, silentMs);
  }

  /** The actions since this was last asked, if there are any. */
  takeNews(): RoomChange['moves'] {
    const from = this.reported;
    this.reported = this.referee.actions.length;
    return from < this.reported
      ? { round: this.heading.round, from, actions: this.referee.actions.slice(from) }
      : undefined;
  }

  snapshot(): ServerMessage {
    return { type: 'match', round: this.heading.round, ids: this.heading.ids, record: this.referee.record };
  }

  result(isQuick: boolean): MatchResult {
    const { match, record } = this.referee;
    const finishers = (match.standings ?? []).map((standing, seat) => {
      const { status, reachedAt, play } = match.racers[seat];
      return {
        ...standing,
        id: this.heading.ids[seat],
        bestCombo: play.bestCombo,
        ms: status === 'cleared' ? reachedAt : null,
      };
    });
    return {
      id: this.heading.id,
      record,
      finishers,
      rated:
        isQuick &&
        record.players.every(({ bot }) => !bot) &&
        finishers.some(({ outcome }) => outcome !== 'draw'),
    };
  }
}
