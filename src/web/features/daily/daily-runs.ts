// This player's runs on the daily board. Each stays among the saves until the server has received it.
import { signal } from '@preact/signals';
import { dailyId } from '../../../formats/saves.ts';
import { phaseOf, playOf } from '../../../game/game.ts';
import type { BoardRecord } from '../../../game/modes/board.ts';
import { type Daily, LONGEST_DAILY_RUN_MS } from '../../../protocol/api.ts';
import { call, secondsToWait, storedToken, type Trouble, troubleOf } from '../../net/api.ts';
import { listSaves, removeSave, type Save } from '../../storage/saves.ts';
import { keepReplay } from '../../storage/scores.ts';
import { idsIn, removeStored } from '../../storage/store.ts';
import { hasServer } from '../../ui/host.ts';
import { warn } from '../../ui/notices.tsx';
import { t } from './words.ts';

const RESEND_MS = 1000;
const REPLAYS_KEPT = 7;

/** What became of each run that this page has tried to hand in, by its id. */
export const handedIn = signal<Readonly<Record<string, Daily | Trouble | undefined>>>({});
let timer: ReturnType<typeof setTimeout> | undefined;

export function runId(day: string): string {
  return dailyId(day, storedToken());
}

/** Latest first. A run of another player's, from before a switch by recovery code, waits for that player. */
export function ownRuns(): (Save<'daily'> & { day: string })[] {
  return listSaves('daily').flatMap((save) => {
    const { day } = save.game.record.options;
    return day && save.id === runId(day) ? { ...save, day } : [];
  });
}

export function keepRunReplay(id: string, record: BoardRecord): void {
  keepReplay(id, record);
  const replays = idsIn('replay').filter((each) => each.startsWith('daily-'));
  for (const old of replays.sort().slice(0, -REPLAYS_KEPT)) removeStored(`replay.${old}`);
}

export function isFinal(answer: Daily | Trouble | undefined): boolean {
  return typeof answer === 'object' || answer === 'bad-run' || answer === 'not-found';
}

export function isCleared(daily: Daily, day: string): boolean {
  return day === daily.day ? daily.mine !== null : daily.earlier.some((result) => result.day === day);
}

/** A half-played run can no longer count once its day has been cleared, which may have been on another device. */
export function dropRunsClearedIn(daily: Daily): void {
  for (const run of ownRuns())
    if (isCleared(daily, run.day) && phaseOf(run.game) !== 'won') removeSave(run.id);
}

/** Drops the runs that are too old to count, and hands in those that were cleared. It retries while the page is open. */
export async function sendRuns(): Promise<void> {
  clearTimeout(timer);
  for (const { id, game, savedAt } of listSaves('daily')) {
    const isTooLate = playOf(game).now + Date.now() - savedAt > LONGEST_DAILY_RUN_MS;
    if (isTooLate && phaseOf(game) !== 'won') removeSave(id);
  }
  if (!hasServer()) return;
  for (const { id, day, game } of ownRuns().filter((run) => phaseOf(run.game) === 'won')) {
    const answer = await call('finish-daily', { day, record: game.record }).catch(troubleOf);
    handedIn.value = { ...handedIn.value, [id]: answer };
    if (isFinal(answer)) {
      keepRunReplay(id, game.record);
      removeSave(id);
      // The run may have been sent in the background, where nothing else would say that it did not count.
      if (typeof answer === 'string') warn('daily', t().refused(day));
    } else if (answer !== 'outdated' && answer !== 'banned') {
      clearTimeout(timer);
      timer = setTimeout(sendRuns, answer === 'too-many' ? 1000 * secondsToWait() : RESEND_MS);
    }
  }
}
