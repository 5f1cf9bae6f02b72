import { batch, type Signal, signal } from '@preact/signals';
import { countTiles } from '../../../engine/board.ts';
import { rescueAction } from '../../../game/daily.ts';
import {
  type Play,
  type PlayAction,
  pairAt,
  shuffleAction,
  stepPlay,
  type TileId,
} from '../../../game/play.ts';
import { type BoardRecord, boardRecord } from '../../../game/record.ts';
import { type Frame, type Track, tracksOf } from '../../../game/tracks.ts';
import { MatchClock } from '../../../game/versus/clock.ts';
import { playSound } from '../../audio/index.ts';
import { Adviser } from '../../play/adviser.ts';
import { Table } from '../../play/table.ts';
import { keepIfBest } from '../../storage/bests.ts';
import { randomId } from '../../storage/random-id.ts';
import { notify } from '../../ui/notices.tsx';
import { t } from './words.ts';

const TICK_MS = 200;
/** With a clock, a board gets about what the easy campaign gives for each pair, and a little to start with. */
const LIMIT_MS = { toStart: 30_000, perPair: 3500, refund: 3000 };

/** One board outside the campaign, with a stopwatch, and a history that can be walked both ways. */
export class BoardGame {
  readonly table: Table;
  readonly frames: Signal<Track>;
  /** What Undo has taken off, the latest last. */
  readonly undone = signal<readonly Track[]>([]);
  readonly paused = signal(true);
  readonly elapsed: Signal<number>;
  readonly timed: Signal<boolean>;
  /** The time allowed, when there is a clock. */
  readonly limit: number;
  private readonly deal: BoardRecord;
  private readonly onChange: (game: BoardGame) => void;
  private readonly clock = new MatchClock();
  private readonly adviser = new Adviser();
  private readonly timer = setInterval(() => this.tick(), TICK_MS);

  /** It starts paused, where the record ends. `onChange` hears whenever there is something new to save. */
  constructor(record: BoardRecord, timed: boolean, onChange: BoardGame['onChange']) {
    this.deal = record;
    this.onChange = onChange;
    this.frames = signal(tracksOf(record)[0]);
    this.elapsed = signal(Math.max(record.logs[0].elapsed, this.last.at));
    this.limit = LIMIT_MS.toStart + (LIMIT_MS.perPair * countTiles(this.frames.value[0].play.board)) / 2;
    this.timed = signal(timed);
    this.table = new Table(this.play);
    this.clock.set({ at: this.elapsed.value, startsIn: null }, 0);
    this.adviser.follow(this.play);
  }

  get play(): Play {
    return this.last.play;
  }

  get cleared(): boolean {
    return this.play.status === 'cleared';
  }

  get msLeft(): number {
    const refunded = (deadline: number, { at, action }: Frame): number =>
      action?.type === 'take' ? Math.min(deadline + LIMIT_MS.refund, at + this.limit) : deadline;
    return Math.max(0, this.frames.value.reduce(refunded, this.limit) - this.elapsed.value);
  }

  get timedOut(): boolean {
    return this.timed.value && !this.cleared && this.msLeft === 0;
  }

  get record(): BoardRecord {
    const actions = this.frames.value.flatMap(({ action }) => action ?? []);
    return boardRecord(this.play.gravity, {
      board: this.deal.logs[0].board,
      actions,
      elapsed: this.elapsed.value,
    });
  }

  private get last(): Frame {
    return this.frames.value[this.frames.value.length - 1];
  }

  private get running(): boolean {
    return !this.paused.value && !this.cleared && !this.timedOut;
  }

  setPaused(paused: boolean): void {
    if (this.running) this.elapsed.value = this.now();
    this.clock.set({ at: this.elapsed.value, startsIn: paused ? null : 0 }, performance.now());
    this.paused.value = paused;
    this.onChange(this);
  }

  dropClock(): void {
    this.setPaused(false);
    this.timed.value = false;
  }

  pick(tile: TileId): void {
    const tiles = this.running && this.table.pick(tile);
    if (tiles) this.act({ type: 'take', at: this.now(), tiles });
  }

  hint(): void {
    if (this.play.hint) return;
    this.adviser.ask(({ move, doomed }) => {
      this.act({ type: 'hint', at: this.now(), tiles: pairAt(this.play, move) });
      if (doomed) notify({ topic: 'game', text: t().doomed });
    });
  }

  shuffle(): void {
    if (this.running) this.act(shuffleAction(this.play, this.now(), randomId()));
  }

  /** Back to before the last pair or shuffle, with the hint or the rescue that went with it. */
  undo(): void {
    const frames = this.frames.value;
    const index = frames.findLastIndex(
      ({ action }, at) => action && action.type !== 'hint' && frames[at - 1].play.status === 'open',
    );
    if (index < 0 || !this.running) return;
    this.undone.value = [...this.undone.value, frames.slice(index)];
    this.show(frames.slice(0, index), []);
    playSound('deselect');
  }

  redo(): void {
    const again = this.undone.value.at(-1);
    if (!again || !this.running) return;
    this.undone.value = this.undone.value.slice(0, -1);
    this.append(again.flatMap(({ action }) => (action ? { ...action, at: this.now() } : [])));
  }

  stop(): void {
    clearInterval(this.timer);
    this.adviser.stop();
    this.setPaused(true);
  }

  private now(): number {
    return this.clock.read(performance.now()).at;
  }

  private tick(): void {
    if (!this.running || Math.floor(this.now() / 1000) === Math.floor(this.elapsed.value / 1000)) return;
    this.elapsed.value = this.now();
    if (this.timedOut) playSound('lost');
    this.onChange(this);
  }

  private act(action: PlayAction): void {
    if (!this.running) return;
    if (action.type !== 'hint') this.undone.value = [];
    this.append([action]);
  }

  private append(actions: readonly PlayAction[]): void {
    const added: Frame[] = [];
    let { play } = this;
    const take = (action: PlayAction): void => {
      const step = stepPlay(play, action);
      if ('refused' in step) return;
      play = step.state;
      added.push({ at: action.at, play, events: step.events, action });
    };
    actions.forEach(take);
    if (play.status === 'dead') {
      take(rescueAction(play, this.now()));
      notify({ topic: 'game', text: t().rescuedFree });
    }
    this.show([...this.frames.value, ...added], added);
  }

  private show(frames: Track, added: Track): void {
    batch(() => {
      this.frames.value = frames;
      this.elapsed.value = this.cleared ? this.last.at : this.now();
      this.table.show(
        this.play,
        added.flatMap(({ events }) => events),
      );
    });
    this.adviser.follow(this.play);
    if (this.cleared) {
      playSound('cleared');
      keepIfBest(this.record);
    }
    this.onChange(this);
  }
}
