import type { WrittenBoard } from '../../content/level.ts';
import { type Random, seededRandom } from '../../engine/random.ts';
import { solve } from '../../engine/solve.ts';
import { FASTEST_PAIR_MS, shuffleOf } from '../play.ts';
import type { CompletedMove, MatchAction, MatchMove, MatchRecord, Player, SentMove } from './actions.ts';
import { planMove } from './bot.ts';
import { WARNING_MS } from './items.ts';
import { type Match, opponentsOf, resumeMatch, seatAt, stepMatch, withActions, withPlayer } from './match.ts';
import { canShuffle, chooseObstacle, timeOutAt } from './seat.ts';

/** How long after its warning an attack waits for its target's page, before it lands without it. */
const LANDING_GRACE_MS = 2500;
/** Unused pace is saved up to this many pairs, for the burst that follows a lag spike. */
const MAX_BURST = 30;
const OPENING_BURST = 3;
/** Small, since every room of the process waits for this search; a board that beats it is shuffled. */
export const OBSTACLE_NODES = 1500;

/** Past this a connection that keeps dropping is no longer excused, so that a record has a limit. */
const MOST_ACTIONS_FOR_ABSENCES = 3000;

interface Due {
  readonly at: number;
  readonly run: () => void;
}

/**
 * The server's part in a match: it checks moves, supplies what is random, plays the bots and
 * enforces deadlines. All that it decides is appended to `actions`, from which anyone can follow.
 */
export class Referee {
  match: Match;
  readonly actions: MatchAction[];
  private opening: MatchRecord;
  private readonly random: Random;
  /** For each seat, the time up to which its pairs so far have used its allowed pace. */
  private readonly paceUsedTo: number[];
  /** Asked for several times a move; `null` after a change. */
  private due: Due | undefined | null = null;
  private readonly plans: ({ move: MatchMove; at: number } | undefined)[] = [];

  /** Goes on from wherever the record ends. */
  constructor(record: MatchRecord, seed: string) {
    const match = resumeMatch(record);
    this.match = match;
    this.actions = [...record.logs[0].actions];
    this.opening = withActions(record, []);
    this.random = seededRandom(seed);
    // Moves made while the server was away arrive together.
    this.paceUsedTo = record.players.map(
      () => match.now - FASTEST_PAIR_MS * (match.length ? MAX_BURST : OPENING_BURST),
    );
    for (const seat of record.players.keys()) this.plan(seat, match.now);
  }

  get record(): MatchRecord {
    return withActions(this.opening, this.actions.slice());
  }

  /** When `advance` next has something to do. */
  get nextDueAt(): number {
    return this.nextDue()?.at ?? Number.POSITIVE_INFINITY;
  }

  advance(now: number): void {
    for (let due = this.nextDue(); due && due.at <= now; due = this.nextDue()) due.run();
  }

  /**
   * Takes a page's unconfirmed moves, up to the first that is refused or comes too fast. The page
   * hears nothing of that one: it finds out from the same rules, or sends it again. On a shared board
   * a pair that another took first holds up none behind it.
   */
  submit(seat: number, moves: readonly SentMove[], now: number): void {
    this.advance(now);
    for (const move of moves) {
      if (move.seq <= this.match.players[seat].seq) continue;
      const usedTo = Math.max(this.paceUsedTo[seat], now - MAX_BURST * FASTEST_PAIR_MS) + FASTEST_PAIR_MS;
      if (move.type === 'take' && usedTo > now) return;
      const taken = this.play(seat, move, now);
      if (!taken && !this.match.players[seat].format.sharedBoard) return;
      if (taken && move.type === 'take') this.paceUsedTo[seat] = usedTo;
    }
  }

  /** Seats a latecomer. */
  admit(player: Player): void {
    this.opening = { ...this.opening, players: [...this.opening.players, player] };
    this.match = withPlayer(this.match, this.opening.options, player);
    this.paceUsedTo.push((player.startedAt ?? 0) - FASTEST_PAIR_MS * OPENING_BURST);
    this.due = null;
  }

  /** Ends a match that waits for everyone, and does nothing to any other. */
  stop(now: number): void {
    this.advance(now);
    for (const seat of this.match.players.keys()) this.log(seat, { type: 'stop' }, now);
  }

  note(seat: number, type: 'away' | 'back' | 'leave', now: number, silentMs = 0): void {
    this.advance(now);
    if (type !== 'away') this.log(seat, { type }, now);
    else if (this.actions.length < MOST_ACTIONS_FOR_ABSENCES)
      this.log(seat, { type, since: Math.max(0, now - silentMs) }, now);
  }

  private nextDue(): Due | undefined {
    if (this.due === null) this.due = this.findDue();
    return this.due;
  }

  private findDue(): Due | undefined {
    let first: Due | undefined;
    const consider = (at: number, run: () => void): void => {
      if (!first || at < first.at) first = { at, run };
    };
    if (this.match.standings) return undefined;
    for (const [seat, player] of this.match.players.entries()) {
      if (player.status !== 'in') continue;
      const out = timeOutAt(player);
      consider(out, () => this.insist(this.log(seat, { type: 'time-out' }, out)));
      const plan = this.plans[seat];
      if (plan) consider(plan.at, () => this.playPlan(seat, plan.move, plan.at));
      for (const { id, at } of player.incoming) {
        const lands = Math.max(at + WARNING_MS + (plan ? 0 : LANDING_GRACE_MS), this.match.now);
        consider(lands, () => this.insist(this.play(seat, { type: 'land', attack: id }, lands)));
      }
    }
    return first;
  }

  /** What is due and refused would be due for ever, and stop the process. */
  private insist(done: boolean): void {
    if (!done) throw new Error('The rules refused an action that was due.');
  }

  private plan(seat: number, now: number): void {
    const level = this.opening.players[seat].bot;
    if (!level || this.match.players[seat].status !== 'in') return;
    const { move, wait } = planMove(this.match, seat, level, now, this.random);
    this.due = null;
    this.plans[seat] = { move, at: now + wait };
  }

  private playPlan(seat: number, move: MatchMove, at: number): void {
    this.play(seat, move, at);
    this.plan(seat, at);
  }

  private play(seat: number, move: MatchMove, at: number): boolean {
    const completed = this.complete(seat, move);
    if (!completed || !this.log(seat, completed, at)) return false;
    const { play, player } = seatAt(this.match, seat);
    const obstructed = completed.type === 'land' && completed.added.length > 0;
    const hopeless =
      obstructed && solve(play.board, play.gravity, { maxNodes: OBSTACLE_NODES }).status !== 'solved';
    if (player.status === 'in' && (play.status === 'dead' || hopeless)) {
      this.log(seat, { type: 'rescue', ...this.shuffledBoard(seat) }, at);
    }
    // A bot that is struck loses the pair that it had its eye on, as a person would.
    if (completed.type === 'land') this.plan(seat, at);
    return true;
  }

  private complete(seat: number, move: MatchMove): CompletedMove | null {
    const mover = seatAt(this.match, seat);
    if (move.type === 'shuffle') {
      // Checked here too, so that asking in vain costs the server no deal.
      return canShuffle(mover, move.item) ? { ...move, ...this.shuffledBoard(seat) } : null;
    }
    if (move.type === 'land') {
      return { ...move, added: chooseObstacle(mover, move.attack, this.random) };
    }
    if (move.type === 'attack' && this.match.players[move.target]?.status !== 'in') {
      return { ...move, target: opponentsOf(this.match, seat)[0] ?? move.target };
    }
    return move;
  }

  private shuffledBoard(seat: number): WrittenBoard {
    return shuffleOf(seatAt(this.match, seat).play, String(this.random(2 ** 31)));
  }

  private log(seat: number, completed: CompletedMove, at: number): boolean {
    // With the spread last, V8 builds this several times as fast.
    const action = { seat, at, ...completed };
    const step = stepMatch(this.match, action);
    if ('refused' in step) return false;
    this.match = step.state;
    this.due = null;
    this.actions.push(action);
    return true;
  }
}
