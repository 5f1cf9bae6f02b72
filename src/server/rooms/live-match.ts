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

/** One match of a room: its referee, on a clock that the room can hold. It starts held. */
export class LiveMatch {
  dealt: DealtMatch;
  readonly clock = new Clock();
  /** On a shared board, by seat. They are passed on and never stored. */
  private readonly selected = new Map<number, Selection>();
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

  /** -1 for one who has none. A pupil who was sent away and let back has a second. */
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

  /** Gives what to tell the others, if it is anything to them. */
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

  /** Says whether that was a change. */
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
    // A small board, a shared one or a head start makes no best time.
    const small = record.options.shape === 'rectangle' && !difficultyOf(record.options);
    const finishers = (match.standings ?? []).map((standing, seat) => {
      const { play, player } = seatAt(match, seat);
      const { status, format, reachedAt } = player;
      const timed = status === 'cleared' && !format.sharedBoard && !record.players[seat].start && !small;
      return {
        ...standing,
        id: this.dealt.ids[seat],
        // Where all win together, the combo is the board's and no one player's.
        bestCombo: format.rankedBy === 'nothing' ? 0 : play.bestCombo,
        ms: timed ? reachedAt : null,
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
