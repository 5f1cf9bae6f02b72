// The designs of the journey's levels. A chapter's are fetched when one of them is first played.
import { CHAPTER_IDS, chapterOf, type JourneyLevel, placeOf } from '../../../content/journey/level.ts';
import { type Game, resumeGame } from '../../../game/game.ts';
import { type JourneyRecord, journeyRecord } from '../../../game/modes/journey.ts';
import { portrait } from '../../board/view.ts';
import { randomId } from '../../storage/random-id.ts';
import { fetched } from '../../ui/lazy.tsx';

const CHAPTERS = CHAPTER_IDS.map((_, chapter) =>
  fetched<readonly JourneyLevel[]>(
    async () => (await import(`../../../content/journey/chapter-${chapter + 1}.ts`)).LEVELS,
  ),
);

/** Gives `null` until the design has come. */
export function designOf(level: number): JourneyLevel | 'failed' | null {
  const levels = CHAPTERS[chapterOf(level)]();
  return levels && levels !== 'failed' ? levels[placeOf(level) - 1] : levels;
}

export function newTry(level: number, design: JourneyLevel): Game<JourneyRecord> {
  return resumeGame(journeyRecord(level, design, randomId(), portrait.peek()));
}
