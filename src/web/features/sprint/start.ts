// The ways in which a sprint begins: dealt here, dealt and timed by the server, or against a ghost.
import { type Game, startGame } from '../../../game/game.ts';
import type { SoloRecord } from '../../../game/modes/index.ts';
import type { SprintOptions } from '../../../game/modes/sprint.ts';
import { portrait } from '../../board/view.ts';
import { call } from '../../net/api.ts';
import { randomId } from '../../storage/random-id.ts';
import { hasServer } from '../../ui/host.ts';

export type Sprint = SoloRecord<'sprint'>;

/** A restart must feel instant, so after this long without the server's boards the run is dealt here, unranked. */
const PATIENCE_MS = 1000;

export function sprintWith(options: SprintOptions): Game<Sprint> {
  return startGame('sprint', options, randomId(), portrait.peek());
}

export async function newSprint(): Promise<Game<Sprint>> {
  if (!hasServer()) return sprintWith({});
  const givenUp = new Promise<SprintOptions>((resolve) => setTimeout(resolve, PATIENCE_MS, {}));
  return sprintWith(await Promise.race([call('start-sprint', {}).catch(() => ({})), givenUp]));
}

export function againstRun({ logs }: Sprint): Game<Sprint> {
  return sprintWith({
    deals: logs.map(({ board }) => ({ board })),
    ghost: logs.map(({ actions }) => actions),
  });
}
