import type { Person } from '../../formats/players.ts';
import { Clock, COUNTDOWN_MS } from '../../game/clock.ts';
import type { MatchAction, MatchRecord, SentMove } from '../../game/match/actions.ts';
import { difficultyOf } from '../../game/match/deal.ts';
import { formatOf } from '../../game/match/formats.ts';
import { type Match, seatAt, withActions } from '../../game/match/match.ts';
import { Referee } from '../../game/match/referee.ts';
import type { Selection } from '../../protocol/messages.ts';
import type { MatchResult } from '../store/matches.ts';
import type { RoomChange } from '../store/room-changes.ts';
import type { DealtMatch } from '../store/rooms.ts';

/** One match of a room. It runs the referee on a clock that the room can hold still, as it is at first. */
export class LiveMatch {
  dealt: DealtMatch;
  readonly clock = new Clock();
  /** The tile that each seat has selected on a shared board. Selections are passed on and never stored. */
  private readonly selected = new Map<number, Selection>();
  private readonly referee: Referee;
  private reported: number;

  /** A restored match goes on from the latest time that anything stored has reached. */
  constructor(dealt: DealtMatch, actions: readonly MatchAction[], seed: string, clockAt = 0) {
    this.dealt = dealt;
    this.referee = new Referee(withActions(dealt.record, actions), seed);
    this.reported = actions.length;
    const { now, players } = this.referee.match;
    this.clock.set(
      { at: Math.max(clockAt, now, ...players.map(({ startedAt }) => startedAt)), startsIn: null },
      0,
    );
  }

  get over(): boolean {
    return this.referee.match.standings !== null;
  }

  get state(): Match {
    return this.referee.match;
  }

  get record(): MatchRecord {
    return { ...this.referee.record, players: this.dealt.record.players };
  }

  get selections(): Selection[] {
    return [...this.selected.values()];
  }

  get wakeAt(): number {
    return this.clock.timeOf(this.referee.nextDueAt);
  }

  /** Gives -1 for someone with no seat. A pupil who was removed and let back has two, and this gives the later. */
  seatOf(id: string): number {
    return this.dealt.ids.lastIndexOf(id);
  }

  actionsOf(seat: number): MatchAction[] {
    return this.referee.actions.filter((action) => action.seat === seat);
  }

  /** Starts a latecomer, unless they have a board already. */
  admit({ id, name, avatar }: Person, now: number): void {
    const { ids, record } = this.dealt;
    if ((this.state.players[this.seatOf(id)]?.status ?? 'left') !== 'left') return;
    const player = { name, avatar, bot: null, side: ids.length, startedAt: this.clock.read(now).at };
    this.referee.admit(player);
    this.dealt = {
      ...this.dealt,
      ids: [...ids, id],
      record: { ...record, players: [...record.players, player] },
    };
  }

  /** Gives the message for the other players, if they share this player's board. */
  select(id: string, round: number, tile: number): Selection | undefined {
    const seat = this.seatOf(id);
    if (seat < 0 || round !== this.dealt.round || !formatOf(this.dealt.record.options).sharedBoard)
      return undefined;
    return this.selected.set(seat, { type: 'selected', round, seat, tile }).get(seat);
  }

  stop(now: number): void {
    this.referee.stop(this.clock.read(now).at);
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
    const seat = this.seatOf(id);
    if (seat >= 0 && round === this.dealt.round && startsIn === 0) this.referee.submit(seat, moves, at);
  }

  note(id: string, type: 'away' | 'back' | 'leave', now: number, silentMs = 0): void {
    const seat = this.seatOf(id);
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

  /** Says whether the player's name has changed. */
  rename(id: string, name: string): boolean {
    const { record } = this.dealt;
    const seat = this.seatOf(id);
    if (seat < 0 || record.players[seat].name === name) return false;
    const players = record.players.with(seat, { ...record.players[seat], name });
    this.dealt = { ...this.dealt, record: { ...record, players } };
    return true;
  }

  result(mayBeRated: boolean): MatchResult {
    const { match, record } = this.referee;
    // A time counts as a best only on a full-size board that the player cleared alone, with no head start.
    const small = record.options.shape === 'rectangle' && !difficultyOf(record.options);
    const players = (match.standings ?? []).map((standing, seat) => {
      const { play, player } = seatAt(match, seat);
      const { status, format, reachedAt } = player;
      const timed = status === 'cleared' && !format.sharedBoard && !record.players[seat].start && !small;
      return {
        ...standing,
        id: this.dealt.ids[seat],
        // When all play together, the combo belongs to the board, so it counts for no one player.
        bestCombo: format.rankedBy === 'nothing' ? 0 : play.bestCombo,
        ms: timed ? reachedAt : null,
      };
    });
    return {
      id: this.dealt.id,
      record,
      players,
      rated:
        mayBeRated &&
        record.players.every(({ bot }) => !bot) &&
        players.some(({ outcome }) => outcome === 'won'),
    };
  }
}
