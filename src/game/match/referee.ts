import type { WrittenBoard } from '../../content/level.ts';
import { type Random, seededRandom } from '../../engine/random.ts';
import { solve } from '../../engine/solve.ts';
import { FASTEST_PAIR_MS, shuffleOf } from '../play.ts';
import type { CompletedMove, MatchAction, MatchMove, MatchRecord, Player, SentMove } from './actions.ts';
import { planMove } from './bot.ts';
import { WARNING_MS } from './items.ts';
import {
  type Match,
  type MatchEvent,
  opponentsOf,
  resumeMatch,
  seatAt,
  stepMatch,
  withActions,
  withPlayer,
} from './match.ts';
import { canShuffle, timeOutAt } from './seat.ts';
import { chooseObstacle } from './step-seat.ts';

/** The target's page says when an attack lands. If it is silent this long after the warning, the referee lands it. */
const LANDING_GRACE_MS = 2500;
/** A player may send this many pairs at once after a quiet spell, since moves pile up while a connection stalls. */
const MAX_BURST = 30;
const OPENING_BURST = 3;
/** The search after an obstacle is short, because it holds up every room. A board that it cannot solve is shuffled. */
export const OBSTACLE_NODES = 1500;

/** Once a match has this many actions, a dropped connection is no longer excused, so that its record stays readable. */
const MOST_ACTIONS_FOR_ABSENCES = 3000;

export interface RefereeOptions {
  /** The referee runs in the players' own page, so an attack has no connection to wait for. */
  readonly inPage?: boolean;
  /** Hears what each action did, as soon as it is taken. */
  readonly onEvents?: (events: readonly MatchEvent[]) => void;
}

interface Due {
  readonly at: number;
  readonly run: () => void;
}

/**
 * Runs a match, on the server or in the page. It checks moves, supplies what is random, plays the bots and
 * enforces deadlines. Everything that it decides is appended to `actions`, which are enough to replay the match.
 */
export class Referee {
  match: Match;
  readonly actions: MatchAction[];
  private opening: MatchRecord;
  private readonly random: Random;
  private readonly options: RefereeOptions;
  /** Each pair uses up `FASTEST_PAIR_MS` of its seat's time. This is how far each seat's time has been used. */
  private readonly paceUsedTo: number[];
  /** The next thing that is due is remembered, since each move asks several times. `null` means it must be found again. */
  private due: Due | undefined | null = null;
  private readonly plans: ({ move: MatchMove; at: number } | undefined)[] = [];

  /** The match goes on from wherever the record ends. */
  constructor(record: MatchRecord, seed: string, options: RefereeOptions = {}) {
    const match = resumeMatch(record);
    this.match = match;
    this.options = options;
    this.actions = [...record.logs[0].actions];
    this.opening = withActions(record, []);
    this.random = seededRandom(seed);
    // After a restart, the moves that were made while the server was down all arrive at once.
    this.paceUsedTo = record.players.map(
      () => match.now - FASTEST_PAIR_MS * (match.length ? MAX_BURST : OPENING_BURST),
    );
    for (const seat of record.players.keys()) this.plan(seat, Math.max(match.now, record.logs[0].elapsed));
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
   * Takes a page's unconfirmed moves in order, and stops at the first that is illegal or comes too fast. The page
   * is not told: its own rules will drop an illegal move, and it sends a hasty one again. On a shared board an
   * illegal move is skipped and the rest are still tried, since another player may simply have been first.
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

  /** Takes a move from a player in the referee's own page, whose pace needs no check. Says whether it was legal. */
  accept(seat: number, move: MatchMove, now: number): boolean {
    this.advance(now);
    return this.play(seat, move, now);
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
        const lands = Math.max(
          at + WARNING_MS + (plan || this.options.inPage ? 0 : LANDING_GRACE_MS),
          this.match.now,
        );
        consider(lands, () => this.insist(this.play(seat, { type: 'land', attack: id }, lands)));
      }
    }
    return first;
  }

  /** If the rules refused an action that is due, `advance` would try it for ever, so this throws instead. */
  private insist(done: boolean): void {
    if (!done) throw new Error('The rules refused an action that was due.');
  }

  private plan(seat: number, now: number): void {
    const { bot } = this.opening.players[seat];
    if (!bot || this.match.players[seat].status !== 'in') return;
    const { move, wait } = planMove(this.match, seat, bot, now, this.random);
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
      // The rules check this too, but only after a new board has been dealt, which is slow.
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
    this.options.onEvents?.(step.events);
    return true;
  }
}
