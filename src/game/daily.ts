// Dealing the daily board, and the server's check of a run.

import { CAMPAIGN_LEVELS, DIFFICULTIES } from '../content/campaign.ts';
import { rectangle } from '../content/level.ts';
import { DAY_MS } from './days.ts';
import { dealLevel } from './dealing.ts';
import { type BoardRecord, boardRecord } from './modes/board.ts';
import type { SoloAction } from './play.ts';
import { isFairRun } from './ranked-run.ts';
import { newLog } from './record.ts';

/** `day` is written 2026-12-25. The campaign's gravities take turns. */
export function dealDaily(day: string, seed: string): BoardRecord {
  const { gravity } = CAMPAIGN_LEVELS[(Date.parse(day) / DAY_MS) % CAMPAIGN_LEVELS.length];
  const { rows, cols, kinds } = DIFFICULTIES.normal;
  const board = dealLevel({ deal: { layout: rectangle(rows, cols), kinds }, gravity: [gravity] }, seed);
  return boardRecord({ gravity }, newLog(board));
}

/** Whether `actions` are a fair run on the day's board that could have been played in `ms`. */
export function isDailyRun(
  { options, logs }: BoardRecord,
  actions: readonly SoloAction[],
  ms: number,
): boolean {
  return isFairRun(boardRecord({ ...options, day: 'any' }, { ...logs[0], actions }), ms);
}
