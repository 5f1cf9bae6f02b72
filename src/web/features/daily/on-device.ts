// The daily board where there is no server: it is dealt from the date, and the streak is kept on this device.
import { dailyId } from '../../../formats/saves.ts';
import { daysInARow } from '../../../game/activity.ts';
import { dealDaily } from '../../../game/daily.ts';
import { type Game, playOf, resumeGame } from '../../../game/game.ts';
import type { BoardRecord } from '../../../game/modes/board.ts';
import { openGame } from '../../play/open-game.ts';
import { keepDailyTime, listDays } from '../../storage/progress.ts';
import { resumeSave } from '../../storage/saves.ts';
import { playerPrefix } from '../../storage/store.ts';
import { keepRunReplay } from './daily-runs.ts';

export function deviceRunId(day: string): string {
  // A run's replay is kept for the whole device under this id, so two players must not share it.
  return dailyId(day, `no server${playerPrefix()}`);
}

/** Goes on with the day's run if one was begun, since only the first try counts. */
export function openDeviceRun(day: string): void {
  const id = deviceRunId(day);
  const dealt = dealDaily(day, `daily ${day}`);
  openGame(resumeSave(id) ?? { id, game: resumeGame({ ...dealt, options: { ...dealt.options, day } }) });
}

export function keepDeviceRun(day: string, game: Game<BoardRecord>): void {
  keepDailyTime(day, playOf(game).now);
  keepRunReplay(deviceRunId(day), game.record);
}

/** The time on a day's board if it has been cleared, and the streak as it stands that day. */
export function deviceStanding(day: string): { ms?: number; streak: number } {
  // A tally's id starts with its day.
  const cleared = listDays().flatMap(({ id, dailyMs }) =>
    dailyMs ? { day: id.slice(0, 10), ms: dailyMs } : [],
  );
  return { ms: cleared.find((each) => each.day === day)?.ms, streak: daysInARow(cleared, day) };
}
