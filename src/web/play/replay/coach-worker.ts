import { review } from '../../../game/coach.ts';
import type { Track } from '../../../game/tracks.ts';

addEventListener('message', ({ data }: MessageEvent<Track>) => postMessage(review(data)));
