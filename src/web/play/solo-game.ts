import { batch, computed, type Signal, signal } from '@preact/signals';
import { Clock } from '../../game/clock.ts';
import {
  advanceGame,
  dealNext,
  type Game,
  phaseOf,
  playOf,
  stepGame,
  summaryOf,
  withoutClock,
} from '../../game/game.ts';
import type { SoloRecord } from '../../game/modes/index.ts';
import { type Total, timeOf } from '../../game/modes/summary.ts';
import type { Play, PlayEvent, PlayMove } from '../../game/play.ts';
import { portrait } from '../board/view.ts';
import { bestBeside, keepIfBest } from '../storage/bests.ts';
import { countCleared } from '../storage/progress.ts';
import { randomId } from '../storage/random-id.ts';
import { SaveHold } from '../storage/saves.ts';
import { settings } from '../storage/settings.ts';
import { afterFrame, catchUp } from '../ui/after-frame.ts';
import { Session, type Source } from './session.ts';

export interface OpenedGame<Logged extends SoloRecord = SoloRecord> {
  readonly id: string;
  readonly game: Game<Logged>;
  /** It came from a link, so its clock waits until the player has been told what it is. */
  readonly waits?: boolean;
}

export interface SoloListener<Logged extends SoloRecord> {
  /** The game has been won or lost. Its save goes, unless this returns `keep`. */
  onEnd?(game: Game<Logged>, id: string): 'keep' | undefined;
  /** Another tab has taken the game over. */
  onTakenOver(): void;
}

/** Whether there is anything of the game to save, or to lose. */
function isBegun({ record: { logs }, mode }: Game): boolean {
  return logs[0].actions.length > 0 || (mode.savedFromDeal === true && logs[0].elapsed > 0);
}

/** A solo game of any mode in this tab: it puts the session's moves through the rules, and saves each. */
export class SoloGame<Logged extends SoloRecord = SoloRecord> implements Source {
  readonly id: string;
  readonly game: Signal<Game<Logged>>;
  readonly phase = computed(() => phaseOf(this.game.value));
  /** From 0. */
  readonly level = computed(() => this.game.value.plays.length - 1);
  readonly begun = computed(() => isBegun(this.game.value));
  readonly calm = computed(() => settings.value.calm && !this.game.peek().mode.neverCalm);
  readonly clock = new Clock();
  readonly pausable: boolean;
  readonly lives?: boolean;
  readonly waits?: boolean;
  readonly session: Session;
  /** Once the game has ended: the best total that its contest had until then. */
  bestBefore?: Total;
  private readonly hold: SaveHold;
  private readonly listener: SoloListener<Logged>;
  private saved?: Game<Logged>;

  /** A game that already has moves opens paused. */
  constructor({ id, game, waits }: OpenedGame<Logged>, listener: SoloListener<Logged>) {
    this.id = id;
    this.game = signal(game);
    this.game.value = this.current();
    this.listener = listener;
    this.pausable = !game.mode.unpausable;
    this.waits = waits;
    this.lives = game.mode.lives;
    this.hold = new SaveHold(id, () => this.stepBack());
    const paused = this.pausable && (waits || isBegun(game) || document.hidden);
    this.clock.set({ at: this.play.now, startsIn: paused ? null : 0 }, performance.now());
    this.session = new Session(this);
    this.save();
  }

  get play(): Play {
    return playOf(this.game.peek());
  }

  get upright(): boolean {
    return this.game.peek().record.logs.at(-1)?.upright ?? false;
  }

  get stopped(): boolean {
    return this.hold.released;
  }

  get timeBefore(): number {
    const { mode, plays } = this.game.peek();
    return mode.nextLevelAfterMs === undefined ? 0 : timeOf(plays.slice(0, -1));
  }

  advance(at: number): void {
    // No move is waiting to be shown, and asking for a frame each second would keep a still page awake.
    this.commit(advanceGame(this.current(), at), { savesAtOnce: true });
  }

  act(move: PlayMove, at: number): readonly PlayEvent[] | null {
    const step = stepGame(this.current(), move, at, randomId());
    // The move may be refused because the time has just run out. The game must then be advanced, so that it ends.
    if ('refused' in step) this.advance(at);
    if ('refused' in step || !this.commit(step.state)) return null;
    if (this.play.status === 'cleared') countCleared(step.state);
    return step.events;
  }

  nextLevel(): void {
    this.goOnWith(dealNext(this.game.peek(), randomId(), portrait.peek()));
  }

  /** Plays on from another state of this game. */
  goOnWith(game: Game<Logged>): void {
    batch(() => {
      if (!this.commit(game)) return;
      this.clock.set({ at: this.play.now, startsIn: 0 }, performance.now());
      this.session.show();
    });
  }

  /** Gives the game up for good. */
  discard(): void {
    this.stop();
    this.hold.remove();
  }

  stop(): void {
    this.session.setPaused(true);
    catchUp();
    this.session.stop();
    this.hold.release();
  }

  /** Calm may have been switched on since the deal. */
  private current(): Game<Logged> {
    return this.calm.peek() ? withoutClock(this.game.peek()) : this.game.peek();
  }

  private stepBack(): void {
    this.session.stop();
    this.hold.release();
    this.listener.onTakenOver();
  }

  /** Says whether this tab still has the game. */
  private commit(game: Game<Logged>, { savesAtOnce = false } = {}): boolean {
    if (this.hold.released) return false;
    batch(() => {
      this.game.value = game;
      // A result shows what was stored, such as a place on the leaderboard, so it cannot wait for the frame.
      if (savesAtOnce || phaseOf(game) !== 'playing') this.save();
      else afterFrame(this.save);
    });
    return !this.hold.released;
  }

  private readonly save = (): void => {
    const game = this.game.peek();
    if (this.hold.released || game === this.saved) return;
    this.saved = game;
    const phase = phaseOf(game);
    if (!this.hold.held) this.stepBack();
    else if (phase === 'won' || phase === 'lost') this.end(game);
    else if (!game.mode.neverSaved && (isBegun(game) || !this.pausable)) this.hold.write(game.record);
  };

  private end(game: Game<Logged>): void {
    const best = bestBeside(game);
    this.bestBefore ??= best && summaryOf(best).total;
    if (this.listener.onEnd?.(game, this.id) === 'keep') this.hold.write(game.record);
    else this.hold.finish();
    keepIfBest(game);
  }
}
