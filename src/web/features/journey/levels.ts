// The designs and tiles of the journey's levels. Each is fetched when a level first needs it.
import {
  CHAPTER_IDS,
  chapterOf,
  isOnRoad,
  type JourneyLevel,
  LESSON_COUNT,
  placeOf,
  sceneryOf,
} from '../../../content/journey/level.ts';
import { TILE_SET_IDS, type TileSetId } from '../../../formats/local-data.ts';
import { type Game, resumeGame } from '../../../game/game.ts';
import { type JourneyRecord, journeyRecord } from '../../../game/modes/journey.ts';
import { chosenTileSet, prepareTileSet } from '../../board/faces.ts';
import { portrait } from '../../board/view.ts';
import { randomId } from '../../storage/random-id.ts';
import { fetched } from '../../ui/lazy.tsx';

const CHAPTERS = CHAPTER_IDS.map((_, chapter) =>
  fetched<readonly JourneyLevel[]>(
    async () => (await import(`../../../content/journey/chapter-${chapter + 1}.ts`)).LEVELS,
  ),
);

const ROAD = fetched(async () => (await import('../../../content/journey/road/index.ts')).roadLevel);
const TILE_SETS = new Map(TILE_SET_IDS.map((id) => [id, fetched(() => prepareTileSet(id))]));

/** The screen asks for its level's design at every redraw, and generating one takes some milliseconds. */
let lastGenerated: { level: number; design: JourneyLevel } | undefined;

function roadDesignOf(level: number): JourneyLevel | 'failed' | null {
  const generate = ROAD();
  if (!generate || generate === 'failed') return generate;
  if (lastGenerated?.level !== level) lastGenerated = { level, design: generate(level) };
  return lastGenerated.design;
}

/** Gives `null` until the design has come. */
export function designOf(level: number): JourneyLevel | 'failed' | null {
  if (isOnRoad(level)) return roadDesignOf(level);
  const levels = CHAPTERS[chapterOf(level)]();
  return levels && levels !== 'failed' ? levels[placeOf(level) - 1] : levels;
}

/** The lessons keep the set that the first screen has loaded, so that a new player waits for nothing. */
export function tileSetOf(level: number): TileSetId {
  return level <= LESSON_COUNT ? 'animals' : sceneryOf(chapterOf(level));
}

/** A level whose tiles could not be fetched is not held up: it is played with the present ones. */
export function isWaitingForTiles(level: number): boolean {
  return TILE_SETS.get(chosenTileSet.value ?? tileSetOf(level))?.() === null;
}

export function newTry(level: number, design: JourneyLevel): Game<JourneyRecord> {
  return resumeGame(journeyRecord(level, design, randomId(), portrait.peek()));
}
