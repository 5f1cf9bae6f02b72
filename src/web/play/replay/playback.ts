import { batch, signal } from '@preact/signals';
import { frameAt, type Track } from '../../../game/tracks.ts';
import { Table } from '../table.ts';

const TICK_MS = 50;
export const SPEEDS = [1, 2, 4, 0.5];

/** Plays one track onto a table. */
export class Playback {
  readonly table: Table;
  readonly at = signal(0);
  readonly playing = signal(true);
  readonly speed = signal(1);
  readonly length: number;
  private readonly track: Track;
  private readonly timer: ReturnType<typeof setInterval>;
  private index = 0;
  private tickedAt = performance.now();

  constructor(track: Track) {
    this.track = track;
    this.length = track[track.length - 1].at;
    this.table = new Table(track[0].play);
    this.timer = setInterval(() => this.tick(), TICK_MS);
  }

  toggle(): void {
    if (!this.playing.value && this.index === this.track.length - 1) this.showFrame(0, 0);
    this.playing.value = !this.playing.value;
  }

  seek(at: number): void {
    this.showFrame(at === 0 ? 0 : frameAt(this.track, at), at);
  }

  step(by: 1 | -1): void {
    const index = Math.max(0, Math.min(this.index + by, this.track.length - 1));
    this.playing.value = false;
    this.showFrame(index, this.track[index].at);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private tick(): void {
    const passed = performance.now() - this.tickedAt;
    this.tickedAt += passed;
    if (!this.playing.value || document.hidden) return;
    const at = Math.min(this.at.value + Math.round(passed * this.speed.value), this.length);
    this.showFrame(frameAt(this.track, at), at);
    if (at === this.length) this.playing.value = false;
  }

  /** A step or two forward is shown as it happened; a jump is not. */
  private showFrame(index: number, at: number): void {
    const passed = this.track.slice(this.index + 1, index + 1);
    batch(() => {
      if (index !== this.index)
        this.table.show(
          this.track[index].play,
          passed.length <= 2 ? passed.flatMap(({ events }) => events) : [],
        );
      this.at.value = at;
    });
    this.index = index;
  }
}
