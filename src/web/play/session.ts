import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { findLink } from '../../engine/link.ts';
import type { Clock } from '../../game/clock.ts';
import { facesOf } from '../../game/deck/faces.ts';
import { pickTile } from '../../game/pick.ts';
import { isOver, type Play, type PlayEvent, type PlayMove, STREAK_MS } from '../../game/play.ts';
import { cellOfTile, pairAt, type TileId } from '../../game/tiles.ts';
import { playSound } from '../audio/index.ts';
import { cardArt } from '../board/card-art.ts';
import type { Effect } from '../board/types.ts';
import { isTurned, portrait } from '../board/view.ts';
import { t } from '../i18n/index.ts';
import { countPair } from '../storage/progress.ts';
import { afterFrame, catchUp } from '../ui/after-frame.ts';
import { announce, dismissNotice, notify } from '../ui/notices.tsx';
import { Adviser } from './adviser.ts';
import { introduce, prepareSpeech, refuse, tellOfEvent, tellOfPick, tellOfTime } from './commentary.tsx';

const TICK_MS = 100;
/** Under Calm a tile stirs after this many seconds without a pair, and again after every few more. */
const [STIR_AFTER, STIR_EVERY] = [15, 5];
/** The board is given this many of the latest effects, which is more than can begin between two frames. */
const EFFECTS_KEPT = 6;

/** Whoever applies the rules to the board on the screen: a solo game, the follower of a match, or a replay. */
export interface Source {
  readonly play: Play;
  readonly clock: Clock;
  /** The board was dealt for an upright screen. */
  readonly upright: boolean;
  /** This player may pause the game. */
  readonly pausable?: boolean;
  /** Given where other boards run on the same clock, so that the source must pause them all. */
  readonly setPaused?: (paused: boolean) => void;
  /** Its shuffles are called lives. */
  readonly lives?: boolean;
  /** No clock is shown, and a tile stirs for a player who is stuck. */
  readonly calm?: ReadonlySignal<boolean>;
  /** The board is somebody else's, or was played already. */
  readonly watched?: boolean;
  /** Given where two play at one screen, so that a call-out can say whose it is. */
  readonly playerName?: string;
  /** Misses are recorded on a board of tiles too. With a deck they always are. */
  readonly countsMisses?: boolean;
  /** The time that earlier boards took, where one clock runs through them all. */
  readonly timeBefore?: number;
  /** Given when the time that can run out belongs to the player and not to the board, as in a race. */
  timeLeft?(at: number): { readonly ms: number; readonly fullMs: number };
  /** Called as each second goes by, and when the clock stops. */
  advance?(at: number): void;
  /** What the move did, or `null` if it cannot be made. */
  act?(move: PlayMove, at: number): readonly PlayEvent[] | null;
}

function effectOf(event: PlayEvent, after: Play): Effect | [] {
  if (event.type === 'shuffled') return { type: 'shuffle' };
  if (event.type === 'blasted') return { ...event, type: 'blast' };
  if (event.type !== 'taken') return [];
  return {
    ...event,
    type: 'pair',
    link: findLink(event.board, ...event.move) ?? event.move,
    last: after.tilesLeft === 0,
  };
}

/** The page's side of any game: its clock and pause, the selection, hints, and all that is shown and heard of a move. */
export class Session {
  readonly source: Source;
  readonly play: Signal<Play>;
  readonly selected = signal<TileId | null>(null);
  readonly stirring = signal<TileId | null>(null);
  readonly effects = signal<readonly Effect[]>([]);
  /** The last pair, for as long as another would go on with its streak. */
  readonly lastPair = signal<Extract<PlayEvent, { type: 'taken' }> | null>(null);
  /** Whole seconds until the clock runs: 0 once it does, and `null` while it is held. */
  readonly countdown = signal<number | null>(null);
  /** The seconds that are left, or the seconds played if there is no time limit. */
  readonly seconds = signal(0);
  /** The time limit in seconds, or `Infinity` if there is none. */
  readonly fullSeconds = signal(0);
  private readonly adviser = new Adviser();
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  /** Whether the last pick was a miss, which `pickTile` needs to know. */
  private justMissed = false;
  /** The time on the clock when the tiles last changed. */
  private changedAt: number;
  private introduced: Play['dealt'] | null = null;

  constructor(source: Source) {
    this.source = source;
    this.play = signal(source.play);
    this.changedAt = source.play.now;
    if (!source.watched) prepareSpeech(source.play);
    this.show();
    this.prepareHint();
  }

  get turned(): boolean {
    const { play, upright } = this.source;
    const texts = facesOf(play)?.texts;
    if (!texts) return isTurned(play.board, upright);
    return (
      portrait.value !== upright &&
      cardArt.value?.fitsBetterTurned({ width: innerWidth, height: innerHeight }, play.board, texts) === true
    );
  }

  get paused(): boolean {
    return this.countdown.value === null && this.source.pausable === true;
  }

  get calm(): boolean {
    return this.source.calm?.value === true;
  }

  get lowOnTime(): boolean {
    const full = this.fullSeconds.value;
    return !this.calm && Number.isFinite(full) && this.seconds.value <= Math.min(20, full / 3);
  }

  private get running(): boolean {
    return this.countdown.peek() === 0 && !this.source.watched && !isOver(this.source.play);
  }

  setPaused(paused: boolean): void {
    const { source } = this;
    if (!source.pausable || (document.hidden && !paused)) return;
    if (source.setPaused) {
      source.setPaused(paused);
      return;
    }
    if (this.running) source.advance?.(this.now());
    source.clock.set({ at: source.play.now, startsIn: paused ? null : 0 }, performance.now());
    this.show();
  }

  pick(tile: TileId): void {
    const { play, countsMisses } = this.source;
    const pick = this.running && pickTile(play, this.selected.value, tile, this.justMissed);
    if (!pick) return;
    const isDeck = play.rules.cards !== undefined;
    this.justMissed = pick.miss !== undefined;
    afterFrame(() => tellOfPick(tile, pick, play));
    batch(() => {
      this.selected.value = pick.selected;
      if (pick.type === 'take') this.act({ type: 'take', tiles: pick.pair });
      if (pick.type === 'blocked') this.addEffects([{ type: 'blocked', why: pick.why, rightAnswer: isDeck }]);
      if (!pick.miss || !(isDeck || countsMisses)) return;
      this.source.act?.({ type: 'miss', tiles: pick.miss }, this.now());
      this.show();
    });
  }

  /** With `item`, the player spends a compass and not one of the board's hints. */
  hint(item = false): void {
    const { play } = this.source;
    if (!this.running) return;
    this.prepareHint();
    // Asking again is free, so it is not recorded.
    if (play.hint && !item) playSound('hint');
    else if (play.status === 'dead') refuse(t().deadEnd);
    else if (play.hints === 0 && !item) refuse(t().noHints);
    else
      this.adviser.ask(({ move, doomed }) => {
        if (this.source.play.board !== play.board) return;
        this.act({ type: 'hint', tiles: pairAt(play, move), ...(item && { item }) });
        if (doomed)
          notify({
            topic: 'game',
            text: play.rules.rescue === 'none' ? t().undoNeeded : t().doomed,
            seconds: 5,
          });
      });
  }

  shuffle(item = false): void {
    if (this.running && this.source.play.shuffles === 0 && !item) refuse(t().noShuffles);
    else this.act({ type: 'shuffle', ...(item && { item }) });
  }

  act(move: PlayMove): void {
    if (!this.running) return;
    batch(() => {
      const events = this.source.act?.(move, this.now());
      if (!events) playSound('refuse');
      this.show(events ?? []);
    });
  }

  /** Shows the source's board as it now stands, and the events that led there. */
  show(events: readonly PlayEvent[] = []): void {
    const { play } = this.source;
    const hasChanged = play.board !== this.play.peek().board;
    batch(() => {
      const anotherBoard =
        play.dealt !== this.play.value.dealt || events.some(({ type }) => type === 'shuffled');
      if (anotherBoard || !cellOfTile(play, this.selected.value ?? 0)) this.selected.value = null;
      if (hasChanged) {
        this.changedAt = play.now;
        this.stirring.value = null;
      }
      this.play.value = play;
      this.addEffects(events.flatMap((event) => effectOf(event, play)));
      for (const event of events) if (event.type === 'taken') this.lastPair.value = event;
      this.readClock();
    });
    if (events.length > 0) afterFrame(() => this.tellOf(events, play));
    if (hasChanged) afterFrame(this.prepareHint);
  }

  stop(): void {
    catchUp();
    clearInterval(this.timer);
    this.adviser.stop();
    for (const topic of ['game', 'miss', 'streak']) dismissNotice(topic);
  }

  /** Plays the events' sounds, speaks them, and counts their pairs. None of that is needed in the move's own frame. */
  private tellOf(events: readonly PlayEvent[], play: Play): void {
    const { watched, lives, playerName } = this.source;
    for (const event of events) {
      tellOfEvent(event, play, { turned: this.turned, watched, lives, playerName });
      if (event.type === 'taken' && !watched) countPair(play);
    }
  }

  private readonly prepareHint = (): void => {
    const { play, watched, calm } = this.source;
    if (!watched && (play.rules.hints > 0 || calm?.peek())) this.adviser.follow(play);
  };

  private now(): number {
    const { clock, play } = this.source;
    return isOver(play) ? play.now : Math.max(play.now, clock.read(performance.now()).at);
  }

  private addEffects(effects: readonly Effect[]): void {
    if (effects.length > 0) this.effects.value = [...this.effects.value, ...effects].slice(-EFFECTS_KEPT);
  }

  private readClock(): void {
    const { source } = this;
    const { play } = source;
    const [at, { startsIn }] = [this.now(), source.clock.read(performance.now())];
    const { ms, fullMs } = source.timeLeft?.(at) ?? {
      ms: Math.max(0, play.deadline - at),
      fullMs: play.rules.timeMs,
    };
    this.fullSeconds.value = fullMs / 1000;
    this.seconds.value = Number.isFinite(fullMs)
      ? Math.ceil(ms / 1000)
      : Math.floor((at + (source.timeBefore ?? 0)) / 1000);
    const countdown = startsIn && Math.ceil(startsIn / 1000);
    if (countdown && countdown !== this.countdown.value) {
      playSound('tick');
      announce(String(countdown));
    }
    this.countdown.value = countdown;
    if (!this.running || this.introduced === play.dealt) return;
    this.introduced = play.dealt;
    if (play.pairs === 0) introduce(play, this.turned);
  }

  private stir(): void {
    const { play } = this.source;
    this.prepareHint();
    const overdue = Math.floor((this.now() - this.changedAt) / 1000) - STIR_AFTER;
    const advice = overdue >= 0 && overdue % STIR_EVERY < 2 && !play.hint && this.adviser.known();
    this.stirring.value = advice ? pairAt(play, advice.move)[0] : null;
  }

  private tick(): void {
    const [before, wasLow] = [this.seconds.value, this.lowOnTime];
    batch(() => {
      this.readClock();
      if (this.now() - (this.source.play.lastPairAt ?? -Infinity) > STREAK_MS) this.lastPair.value = null;
      if (this.running && this.calm) this.stir();
      if (!this.running || this.seconds.value === before) return;
      this.source.advance?.(this.now());
      this.show();
      if (this.lowOnTime) tellOfTime(this.seconds.value, this.fullSeconds.value, wasLow);
    });
  }
}
