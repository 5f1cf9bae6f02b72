import { boardFromRows, countKinds } from '../engine/board.ts';
import { FACE_COUNT } from './dealing.ts';
import { type Play, startPlay, stepPlay } from './play.ts';
import type { BoardRecord, RecordFault } from './record.ts';

export function replayBoard({ options, logs: [{ board, actions }] }: BoardRecord): Play | RecordFault {
  let play = startPlay(boardFromRows(board), options.gravity);
  const paired = [...countKinds(play.board)].every(([kind, count]) => kind <= FACE_COUNT && count % 2 === 0);
  if (!paired || play.status !== 'open') return { fault: 'bad-deal', log: 0 };
  for (const [index, action] of actions.entries()) {
    const backwards = index > 0 && action.at < actions[index - 1].at;
    const step = backwards ? ({ refused: 'out-of-order' } as const) : stepPlay(play, action);
    if ('refused' in step) return { fault: step.refused, log: 0, action: index };
    play = step.state;
  }
  return play;
}
