import { Clock, COUNTDOWN_MS } from '../../game/clock.ts';
import type { MatchAction, SentMove } from '../../game/match/actions.ts';
import { seatAt, withActions } from '../../game/match/match.ts';
import { Referee } from '../../game/match/referee.ts';
import type { ServerMessage } from '../../protocol/messages.ts';
import type { MatchResult } from '../store/matches.ts';
import type { RoomChange } from '../store/room-changes.ts';
import type { DealtMatch } from '../store/rooms.ts';

/** One match of a room: its referee, on a clock that the room can hold. It starts held. */
export class LiveMatch {
  dealt: DealtMatch;
  readonly clock = new Clock();
  private readonly referee: Referee;
  private reported: number;

  constructor(dealt: DealtMatch, actions: readonly MatchAction[], seed: string) {
    this.dealt = dealt;
    this.referee = new Referee(withActions(dealt.record, actions), seed);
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
    const seat = this.dealt.ids.indexOf(id);
    if (seat >= 0 && round === this.dealt.round && startsIn === 0) this.referee.submit(seat, moves, at);
  }

  note(id: string, type: 'away' | 'back' | 'leave', now: number, silentMs = 0): void {
    const seat = this.dealt.ids.indexOf(id);
    if (seat >= 0) this.referee.note(seat, type, this.clock.read(now).at, silentMs);
  }

  /** The actions since this was last asked, if there are any. */
  takeNewActions(): RoomChange['moves'] {
    const from = this.reported;
    this.reported = this.referee.actions.length;
    return from < this.reported
      ? { round: this.dealt.round, from, actions: this.referee.actions.slice(from) }
      : undefined;
  }

  snapshot(): ServerMessage {
    const { round, ids, record } = this.dealt;
    return { type: 'match', round, ids, record: { ...this.referee.record, players: record.players } };
  }

  /** Says whether that was a change. */
  rename(id: string, name: string): boolean {
    const { ids, record } = this.dealt;
    const seat = ids.indexOf(id);
    if (seat < 0 || record.players[seat].name === name) return false;
    const players = record.players.with(seat, { ...record.players[seat], name });
    this.dealt = { ...this.dealt, record: { ...record, players } };
    return true;
  }

  result(mayBeRated: boolean): MatchResult {
    const { match, record } = this.referee;
    const finishers = (match.standings ?? []).map((standing, seat) => {
      const {
        play,
        player: { status, reachedAt },
      } = seatAt(match, seat);
      return {
        ...standing,
        id: this.dealt.ids[seat],
        bestCombo: play.bestCombo,
        ms: status === 'cleared' ? reachedAt : null,
      };
    });
    return {
      id: this.dealt.id,
      record,
      finishers,
      rated:
        mayBeRated &&
        record.players.every(({ bot }) => !bot) &&
        finishers.some(({ outcome }) => outcome === 'won'),
    };
  }
}
