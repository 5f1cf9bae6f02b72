import { batch, computed, type Signal, signal } from '@preact/signals';
import { Clock } from '../../game/clock.ts';
import {
  advanceGame,
  dealNext,
  type Game,
  phaseOf,
  playOf,
  stepGame,
  withoutClock,
} from '../../game/game.ts';
import type { SoloRecord } from '../../game/modes/index.ts';
import type { Play, PlayEvent, PlayMove } from '../../game/play.ts';
import { portrait } from '../board/view.ts';
import { countCleared } from '../storage/progress.ts';
import { randomId } from '../storage/random-id.ts';
import { SaveHold } from '../storage/saves.ts';
import { settings } from '../storage/settings.ts';
import { Session, type Source } from './session.ts';

export interface OpenedGame<Record extends SoloRecord = SoloRecord> {
  readonly id: string;
  readonly game: Game<Record>;
}

export interface SoloListener<Record extends SoloRecord> {
  /** The game has been won or lost. Its save goes, unless this returns `keep`. */
  onEnd?(game: Game<Record>): 'keep' | undefined;
  /** Another tab has taken the game over. */
  onTakenOver(): void;
}

function isBegun({ record }: Game): boolean {
  return record.logs[0].actions.length > 0;
}

/** A solo game of any mode in this tab: it puts the session's moves through the rules, and saves each. */
export class SoloGame<Record extends SoloRecord = SoloRecord> implements Source {
  readonly id: string;
  readonly game: Signal<Game<Record>>;
  readonly phase = computed(() => phaseOf(this.game.value));
  /** From 0. */
  readonly level = computed(() => this.game.value.plays.length - 1);
  readonly calm = computed(() => settings.value.calm && !this.game.peek().mode.neverCalm);
  readonly clock = new Clock();
  readonly pausable: boolean;
  readonly lives?: boolean;
  readonly session: Session;
  private readonly hold: SaveHold;
  private readonly listener: SoloListener<Record>;

  /** A game that has been played on starts paused. */
  constructor({ id, game }: OpenedGame<Record>, listener: SoloListener<Record>) {
    this.id = id;
    this.game = signal(game);
    this.game.value = this.current();
    this.listener = listener;
    this.pausable = !game.mode.unpausable;
    this.lives = game.mode.lives;
    this.hold = new SaveHold(id, () => this.stepBack());
    const { now } = this.play;
    this.clock.set(
      { at: now, startsIn: this.pausable && (isBegun(game) || document.hidden) ? null : 0 },
      performance.now(),
    );
    this.session = new Session(this);
    this.commit(this.game.peek());
  }

  get play(): Play {
    return playOf(this.game.peek());
  }

  get upright(): boolean {
    return this.game.peek().record.logs.at(-1)?.upright ?? false;
  }

  advance(at: number): void {
    this.commit(advanceGame(this.current(), at));
  }

  act(move: PlayMove, at: number): readonly PlayEvent[] | null {
    const step = stepGame(this.current(), move, at, randomId());
    // It may be refused because the time ran out just before, of which the rules have yet to hear.
    if ('refused' in step) this.advance(at);
    if ('refused' in step || !this.commit(step.state)) return null;
    if (this.play.status === 'cleared') countCleared(step.state);
    return step.events;
  }

  nextLevel(): void {
    this.goOnWith(dealNext(this.game.peek(), randomId(), portrait.peek()));
  }

  /** Plays on from another state of this game. */
  goOnWith(game: Game<Record>): void {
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
    this.session.stop();
    this.hold.release();
  }

  /** Calm may have been switched on since the deal. */
  private current(): Game<Record> {
    return this.calm.peek() ? withoutClock(this.game.peek()) : this.game.peek();
  }

  private stepBack(): void {
    this.session.stop();
    this.hold.release();
    this.listener.onTakenOver();
  }

  private commit(game: Game<Record>): boolean {
    if (this.hold.released) return false;
    if (!this.hold.held) {
      this.stepBack();
      return false;
    }
    batch(() => {
      this.game.value = game;
      const phase = phaseOf(game);
      if ((phase === 'won' || phase === 'lost') && this.listener.onEnd?.(game) !== 'keep') this.hold.remove();
      else if (isBegun(game) || !this.pausable) this.hold.write(game.record);
    });
    return true;
  }
}
