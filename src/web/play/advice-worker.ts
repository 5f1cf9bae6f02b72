import type { Board, Gravity } from '../../engine/types.ts';
import { advise } from '../../game/advice.ts';

addEventListener('message', ({ data }: MessageEvent<{ board: Board; gravity: Gravity }>) => {
  postMessage(advise(data.board, data.gravity));
});
