// The best game of each contest, whole, so that it can be raced again as a ghost.
import { bestSchema } from '../../formats/local-data.ts';
import { type Game, replayGame, summaryOf } from '../../game/game.ts';
import { plainRun } from '../../game/modes/board.ts';
import { isBetter } from '../../game/modes/summary.ts';
import { readGroup, readStored, removeStored, writeStored } from './store.ts';

/** Every deal is a contest of its own, so only those played lately keep their best. */
const DEALS_KEPT = 20;

export function bestOf(contest: string): Game | undefined {
  const kept = readStored(`best.${contest}`, bestSchema);
  const best = kept && replayGame(kept.record);
  return best && !('fault' in best) ? best : undefined;
}

/** The best so far in the contest that a finished game belongs to. */
export function bestBeside(game: Game): Game | undefined {
  const { contest } = summaryOf(game);
  return contest === undefined ? undefined : bestOf(contest);
}

export function keepIfBest(game: Game): void {
  const [{ contest, total }, best] = [summaryOf(game), bestBeside(game)];
  if (!contest || (best && !isBetter(total, summaryOf(best).total))) return;
  const record = game.record.mode === 'board' ? plainRun(game.record) : game.record;
  writeStored(`best.${contest}`, { version: 1, date: Date.now(), record });
  const deals = readGroup('best', bestSchema).filter((each) => each.record.mode === 'board');
  const latestFirst = deals.sort((one, other) => other.date - one.date);
  for (const { id } of latestFirst.slice(DEALS_KEPT)) removeStored(`best.${id}`);
}
