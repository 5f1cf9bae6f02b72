import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Campaign, type CampaignAction, type CampaignEvent, isOver } from '../../game/campaign.ts';
import { isPlayEvent, pairAt, shuffleAction, type TileId } from '../../game/play.ts';
import { advanceRun, type Run, runNextLevel, stepRun } from '../../game/run.ts';
import type { Progress } from '../../game/step.ts';
import { playSound } from '../audio/index.ts';
import { t } from '../i18n/index.ts';
import { randomId } from '../storage/random-id.ts';
import { removeSave, writeSave } from '../storage/saves.ts';
import { enterScore } from '../storage/scores.ts';
import { settings } from '../storage/settings.ts';
import { notify } from '../ui/notices.tsx';
import { Adviser } from './adviser.ts';
import { introduceLevel, reportEvent, reportTime } from './commentary.tsx';
import { Table } from './table.ts';

export function secondsLeft({ deadline, now }: Campaign): number {
  return Math.ceil((deadline - now) / 1000);
}

function tableFor({ campaign }: Run): Table {
  return new Table(campaign.play);
}

/** One campaign being played in this tab: it gives the pure rules a clock, a table and a save. */
export class Session {
  readonly id: string;
  readonly campaign: ReadonlySignal<Campaign>;
  readonly table: Signal<Table>;
  readonly paused = signal(true);
  readonly run: Signal<Run>;
  private readonly adviser = new Adviser();
  /** The `performance.now()` at which this level would have begun, had there been no pauses. */
  private origin = 0;
  private timer?: ReturnType<typeof setTimeout>;

  /** It starts paused. */
  constructor(id: string, run: Run) {
    this.id = id;
    this.run = signal(run);
    this.campaign = computed(() => this.run.value.campaign);
    this.table = signal(tableFor(run));
    this.adviser.follow(run.campaign.play);
  }

  private get running(): boolean {
    return !this.paused.value && this.campaign.value.phase.type === 'playing';
  }

  resume(): void {
    if (!this.paused.value || document.hidden) return;
    this.paused.value = false;
    this.origin = performance.now() - this.campaign.value.now;
    this.commit({ state: this.run.value, events: [] });
    if (this.campaign.value.now === 0) introduceLevel(this.campaign.value);
  }

  pause(): void {
    if (!this.catchUp()) return;
    clearTimeout(this.timer);
    this.paused.value = true;
  }

  pick(tile: TileId): void {
    const tiles = this.running && this.table.value.pick(tile);
    if (tiles) this.act((at) => ({ type: 'take', at, tiles }));
  }

  hint(): void {
    if (!this.running) return;
    const { hints, play } = this.campaign.value;
    if (hints === 0 && !play.hint) {
      playSound('refuse');
      notify({ topic: 'game', text: t().noHints });
      return;
    }
    this.adviser.ask(({ move, doomed }) => {
      if (!this.running) return;
      const showing = this.campaign.value.play.hint;
      // Asking again is free, so it is not recorded: holding the key down must not swell the save.
      if (showing) playSound('hint');
      else this.act((at) => ({ type: 'hint', at, tiles: pairAt(play, move) }));
      if (doomed) notify({ topic: 'game', text: t().doomed, seconds: 5 });
    });
  }

  shuffle(): void {
    this.act((at) => shuffleAction(this.campaign.value.play, at, randomId()));
  }

  giveUp(): void {
    this.act((at) => ({ type: 'give-up', at }));
  }

  nextLevel(): void {
    if (this.campaign.value.phase.type !== 'cleared') return;
    batch(() => {
      this.run.value = runNextLevel(this.run.value, randomId());
      this.table.value = tableFor(this.run.value);
      this.paused.value = true;
      this.resume();
    });
  }

  /** Stops without saving: `pause` first, to keep the clock. */
  stop(): void {
    clearTimeout(this.timer);
    this.paused.value = true;
    this.adviser.stop();
  }

  private now(): number {
    return Math.max(this.campaign.value.now, Math.floor(performance.now() - this.origin));
  }

  /** Brings the rules up to the present, and says whether the level is still being played. */
  private catchUp(): boolean {
    if (this.running) this.commit(advanceRun(this.run.value, this.now()));
    return this.running;
  }

  private act(actionAt: (at: number) => CampaignAction): void {
    if (!this.running) return;
    const step = stepRun(this.run.value, actionAt(this.now()), randomId());
    // Refused because the time ran out just before, of which the rules have yet to hear.
    if ('refused' in step) this.catchUp();
    else this.commit(step);
  }

  private commit({ state, events }: Progress<Run, CampaignEvent>): void {
    const { campaign } = state;
    batch(() => {
      this.run.value = state;
      this.table.value.show(campaign.play, events.filter(isPlayEvent));
      for (const event of events) reportEvent(event, campaign);
      if (isOver(campaign)) {
        enterScore(this.id, state, settings.value.name);
        removeSave(this.id);
      } else {
        writeSave(this.id, state);
      }
    });
    this.adviser.follow(campaign.play);
    this.scheduleNextSecond();
  }

  private scheduleNextSecond(): void {
    clearTimeout(this.timer);
    if (!this.running) return;
    const { deadline, now } = this.campaign.value;
    const tick = () => this.catchUp() && reportTime(secondsLeft(this.campaign.value));
    this.timer = setTimeout(tick, ((deadline - now) % 1000 || 1000) + 1);
  }
}
