import { useLayoutEffect } from 'preact/hooks';
import type { ClassProgress, RoomView } from '../../../protocol/messages.ts';
import { keepClassResult } from '../../storage/class-results.ts';

/**
 * The server keeps only a class's last round, so the teacher's browser keeps each one. It does so from the first
 * pair on, because a teacher may close the page when the bell rings, before the round has ended.
 */
export function useKeptRound({ code, deck }: RoomView, progress: ClassProgress): void {
  useLayoutEffect(() => {
    const { round, over, players, cards } = progress;
    if (!over && players.every(({ pairs }) => pairs === 0)) return;
    keepClassResult({
      version: 1,
      id: `${code}-${round}`,
      date: Date.now(),
      title: deck ? deck.name || `${deck.sample.front}…` : '',
      players: players.map(({ name, place, ms, pairs, misses, cardMisses }) => ({
        name,
        place,
        ms,
        pairs,
        misses,
        cardMisses,
      })),
      cards,
    });
  }, [progress]);
}
