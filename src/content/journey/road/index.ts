// The endless road: the levels after the last chapter, each made from its number alone.
import { PICKERS, playBlind } from '../../../engine/blind-play.ts';
import { layoutBoard } from '../../../engine/board.ts';
import { settle } from '../../../engine/gravity.ts';
import { type Random, seededRandom, shuffled } from '../../../engine/random.ts';
import type { Gravity } from '../../../engine/types.ts';
import { type JourneyLevel, LEVEL_COUNT } from '../level.ts';
import { parSecondsFor } from './par.ts';
import { draw, MOTIFS, mirrored, OUTLINES, type Place } from './patterns.ts';
import { LARGE_PICTURES, type Picture, SMALL_PICTURES } from './pictures.ts';

type Sketch = Pick<JourneyLevel, 'name' | 'layout' | 'gravity'>;

interface Idea {
  /** The first word of a level's name. */
  readonly word: JourneyLevel['name'];
  /** The terrain that it lays, and the largest share of the board that this may cover. */
  readonly terrain?: { readonly mark: string; readonly most: number };
}

const STONE: Idea = { word: { en: 'Rocky', zh: '岩石' }, terrain: { mark: '#', most: 0.13 } };
const CRATES: Idea = { word: { en: 'Timber', zh: '木头' }, terrain: { mark: 'x', most: 0.2 } };
const ICE: Idea = { word: { en: 'Frozen', zh: '冰封' }, terrain: { mark: '*', most: 0.24 } };
const FALLING: Idea = { word: { en: 'Sliding', zh: '流沙' } };
const TURNING: Idea = { word: { en: 'Whirling', zh: '旋风' } };

/** These are written out, so that adding a gravity to the engine does not change the road's levels. */
const FALLS: readonly Gravity[] = [
  'down',
  'left',
  'split-vertical',
  'split-horizontal',
  'gather-vertical',
  'gather-horizontal',
  'top-left-bottom-right',
  'left-down-right-up',
  'outward',
  'inward',
];
/** Each is a rhythm that a player can learn, such as out and in, or down and sideways. */
const TURNS: readonly (readonly Gravity[])[] = [
  ['down', 'left'],
  ['down', 'gather-horizontal'],
  ['down', 'split-horizontal'],
  ['outward', 'inward'],
  ['inward', 'outward'],
  ['split-vertical', 'gather-vertical'],
  ['gather-horizontal', 'split-horizontal'],
  ['split-horizontal', 'split-vertical'],
  ['gather-vertical', 'gather-horizontal'],
  ['top-left-bottom-right', 'left-down-right-up'],
  ['down', 'left', 'inward'],
];

/** What a picture's details and its trim can be made of. */
const DRESSES = [...'.#x*'].flatMap((detail) => [...'o#x*'].map((trim) => [detail, trim]));

export const WAVE_LENGTH = 5;
/** How many tiles of each kind the five levels of a wave have. The fewer there are, the harder a pair is to find. */
const TILES_PER_KIND = [5, 4.5, 4.5, 3, 3.5];
const MOTIF_LIST = Object.values(MOTIFS);

function pick<T>(items: readonly T[], random: Random): T {
  return items[random(items.length)];
}

/**
 * Every picture is used once before any is used again. When one returns, its details and trim are made of other
 * terrain.
 */
function pictured(pictures: readonly Picture[], wave: number, attempt: number): Sketch {
  const { name, halves } = pictures[wave % pictures.length];
  const lap = Math.floor(wave / pictures.length);
  const [detail, trim] = shuffled(DRESSES, seededRandom(name.en))[(lap + attempt) % DRESSES.length];
  const layout = halves.map((half) => mirrored(half.replaceAll('a', detail).replaceAll('b', trim)));
  return { name, layout, gravity: ['none'] };
}

function isAtRest(layout: readonly string[], gravity: Gravity): boolean {
  const board = layoutBoard(layout);
  return settle(board, gravity).cells.every((cell, index) => cell === board.cells[index]);
}

/**
 * An outline with a motif for each kind of terrain, or nothing if the ones drawn do not go together.
 * `turn` chooses the first motif, so that neighbouring levels do not look alike.
 */
function patterned(
  ideas: readonly Idea[],
  [rows, cols]: readonly number[],
  turn: number,
  random: Random,
): Sketch | undefined {
  const fall: Gravity = ideas.includes(FALLING) ? pick(FALLS, random) : 'none';
  const gravity = ideas.includes(TURNING) ? pick(TURNS, random) : [fall];
  const { name, holds } = pick(OUTLINES, random);
  const motifs = ideas
    .flatMap(({ terrain }) => terrain ?? [])
    .map((terrain, index) => {
      const motif = index === 0 ? MOTIF_LIST[turn % MOTIF_LIST.length] : pick(MOTIF_LIST, random);
      const [a, b] = [random(3), random(3)];
      return { ...terrain, lies: (place: Place) => motif(place, a, b) };
    });
  let clashes = false;
  const layout = draw(rows, cols, (place) => {
    const here = motifs.filter(({ lies }) => lies(place));
    // A motif that is cut by the outline, or by the other motif, looks like an accident.
    clashes ||= here.length > (holds(place) ? 1 : 0);
    return here[0]?.mark ?? (holds(place) ? 'o' : '.');
  });
  const isBalanced = motifs.every(({ mark, most }) => {
    const count = layout.join('').split(mark).length - 1;
    return count >= (0.4 * most * rows * cols) / motifs.length && count <= most * rows * cols;
  });
  if (clashes || !isBalanced || !isAtRest(layout, gravity[0])) return undefined;
  const { word } = ideas[0];
  return { name: { en: `${word.en} ${name.en}`, zh: word.zh + name.zh }, layout, gravity };
}

/**
 * Draws one level of a wave. The levels grow from a small picture to a large board, and the three patterned ones each
 * get different terrain.
 */
function sketch(wave: number, step: number, attempt: number, random: Random): Sketch | undefined {
  const order = seededRandom(`wave ${wave}`);
  const [first, second, third] = shuffled([STONE, CRATES, ICE], order);
  const [motion, otherMotion] = shuffled([FALLING, TURNING], order);
  // Some motifs suit no board of this size, so after many attempts the next motif has its turn.
  const turn = wave * 3 + step * 4 + Math.floor(attempt / 40);
  if (step === 0) return pictured(SMALL_PICTURES, wave, attempt);
  if (step === 1) return patterned(order(3) ? [first] : [first, FALLING], [7 + (wave % 3), 6], turn, random);
  if (step === 2) return patterned([motion, second], [7 + (wave % 2), 8], turn, random);
  if (step === 3) return pictured(LARGE_PICTURES, wave, attempt);
  return patterned([third, order(3) ? otherMotion : first], [10 + (wave % 3), 8], turn, random);
}

/**
 * Whether the layout is cleared by each of several careless plays. That proves that it can be dealt, and weeds
 * out terrain that tends to strand the last tiles.
 */
function isForgiving({ layout, gravity }: Sketch, random: Random): boolean {
  const board = layoutBoard(layout);
  return PICKERS.every((picker) => playBlind(board, gravity, random, picker).cleared);
}

/** Level `level`, which lies past the chapters. It is the same on every device. */
export function roadLevel(level: number): JourneyLevel {
  const index = level - LEVEL_COUNT - 1;
  const [wave, step] = [Math.floor(index / WAVE_LENGTH), index % WAVE_LENGTH];
  const random = seededRandom(`road ${level}`);
  for (let attempt = 0; ; attempt++) {
    const drawn = sketch(wave, step, attempt, random);
    if (!drawn || !isForgiving(drawn, random)) continue;
    const tiles = drawn.layout.join('').replace(/[^o*]/g, '').length;
    const design = { ...drawn, kinds: Math.round(tiles / TILES_PER_KIND[step]) };
    return { ...design, parSeconds: parSecondsFor(design) };
  }
}
