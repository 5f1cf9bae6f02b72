import { batch, signal } from '@preact/signals';
import { Clock } from '../../../game/clock.ts';
import type { Play } from '../../../game/play.ts';
import { frameAt, type Track } from '../../../game/tracks.ts';
import { Session, type Source } from '../session.ts';

const TICK_MS = 50;
export const SPEEDS = [1, 2, 4, 0.5];

/** Feeds a session with one track, as it was played. */
export class Playback implements Source {
  readonly watched = true;
  readonly clock = new Clock();
  readonly upright: boolean;
  readonly track: Track;
  readonly session: Session;
  readonly index = signal(0);
  readonly at = signal(0);
  readonly playing = signal(true);
  readonly speed = signal(1);
  readonly length: number;
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private tickedAt = performance.now();

  constructor(track: Track, upright: boolean) {
    this.track = track;
    this.upright = upright;
    this.length = track[track.length - 1].play.now;
    this.session = new Session(this);
  }

  get play(): Play {
    return this.track[this.index.peek()].play;
  }

  toggle(): void {
    if (!this.playing.value && this.index.value === this.track.length - 1) this.seek(0);
    this.playing.value = !this.playing.value;
  }

  seek(at: number): void {
    this.showFrame(at === 0 ? 0 : frameAt(this.track, at), at);
  }

  step(by: number): void {
    const index = Math.max(0, Math.min(this.index.value + by, this.track.length - 1));
    this.playing.value = false;
    this.showFrame(index, this.track[index].play.now);
  }

  stop(): void {
    clearInterval(this.timer);
    this.session.stop();
  }

  private tick(): void {
    const passed = performance.now() - this.tickedAt;
    this.tickedAt += passed;
    if (!this.playing.value || document.hidden) return;
    const at = Math.min(this.at.value + Math.round(passed * this.speed.value), this.length);
    this.showFrame(frameAt(this.track, at), at);
    if (at === this.length) this.playing.value = false;
  }

  /** A step or two forward is animated as it was played. A longer jump shows the new position at once. */
  private showFrame(index: number, at: number): void {
    const passed = this.track.slice(this.index.value + 1, index + 1);
    batch(() => {
      this.index.value = index;
      this.at.value = at;
      this.session.show(passed.length <= 2 ? passed.flatMap(({ events }) => events) : []);
    });
  }
}
