// How each kind of terrain looks, sounds and is described. Its rules are in `engine/terrain-table.ts`.
import type { TerrainMark } from '../../engine/terrain-table.ts';
import type { SoundName } from '../audio/sounds.ts';
import { type Language, language } from '../i18n/index.ts';

/** An SVG path on a cell of 100×100. It is stroked if it has a width, and otherwise filled. */
type Layer = readonly [path: string, colour: string, width?: number];

/** The pieces that fly apart when something bursts. */
export interface Debris {
  /** The corners of one piece, as x and y in turn. */
  readonly outline: readonly number[];
  readonly colours: readonly string[];
  /** How far the pieces fall, in tiles. */
  readonly fall: number;
}

interface TerrainWords {
  /** On the button that adds it in free play. */
  readonly name: string;
  /** What a screen reader says of its cell. */
  readonly spoken: string;
  readonly tip: string;
}

interface TerrainLook extends Record<Language, TerrainWords> {
  /** Each kind differs from the others in outline and texture, so that colour is never the only clue. */
  readonly layers: readonly Layer[];
  /** What is seen and heard as it breaks, or `null` if it never does. */
  readonly breaking: { readonly debris: Debris; readonly sound: SoundName } | null;
}

const ROCK = 'M24 8 58 4 84 13 96 42 95 76 80 95 26 96 6 80 4 38Z';
const BLOCK = 'M14 2H86Q98 2 98 14V86Q98 98 86 98H14Q2 98 2 86V14Q2 2 14 2Z';

export const TERRAIN_LOOKS: Record<TerrainMark, TerrainLook> = {
  '#': {
    en: { name: 'Stone', spoken: 'Stone', tip: 'Stone never goes: link round it' },
    zh: { name: '石头', spoken: '石头', tip: '石头搬不走，连线要绕开它' },
    breaking: null,
    layers: [
      [ROCK, '#8892a0'],
      ['M24 8 58 4 84 13 74 32 44 40 18 46 4 38Z', '#c3cad3'],
      ['M18 46 44 40 74 32 79 64 62 78 25 75Z', '#a2abb7'],
      ['M95 76 80 95 26 96 6 80 25 75 62 78 79 64Z', '#626b7a'],
      ['M84 13 96 42 95 76 79 64 74 32Z', '#76808f'],
      ['M58 37 53 50 60 57 56 66M53 50 44 54M33 64h1', '#6d7685', 3],
      ['M27 18 50 14', '#eef2f6', 4],
      [ROCK, '#3c4350', 4],
    ],
  },
  x: {
    en: { name: 'Crates', spoken: 'Crate', tip: 'Take a pair beside a crate to break it' },
    zh: { name: '木箱', spoken: '木箱', tip: '消掉木箱旁边的牌，就能打碎它' },
    breaking: {
      sound: 'splinter',
      debris: {
        outline: [-1.6, -0.35, 1.3, -0.45, 1.7, 0.3, -1.2, 0.45],
        colours: ['#edb56b', '#b06a2a', '#dc9c52'],
        fall: 0.6,
      },
    },
    layers: [
      ['M6 6H94V95H6Z', '#6b3a14'],
      ['M6 6H94V95H6Z', '#4d290d', 6],
      ['M8 8H92V85H8Z', '#b06a2a'],
      ['M35 10V84M50 10V84M65 10V84', '#7d4618', 2.5],
      ['M19 19 81 77M81 19 19 77', '#6b3a14', 16],
      ['M19 17 81 75M81 17 19 75', '#dc9c52', 11],
      ['M13 15H87V80H13Z', '#6b3a14', 15],
      ['M13 13H87V79H13Z', '#edb56b', 12],
      ['M28 12H52M56 80H74M13 40V58M87 30V44', '#cf8f46', 2],
      ['M14 14h.1M86 14h.1M14 78h.1M86 78h.1', '#5a3213', 6],
    ],
  },
  '*': {
    en: { name: 'Ice', spoken: 'under ice', tip: 'Take a pair beside the ice to melt it' },
    zh: { name: '冰块', spoken: '冻在冰块里', tip: '消掉冰块旁边的牌，冰就会融化' },
    breaking: {
      sound: 'thaw',
      debris: { outline: [0, -1.4, 0.8, 0.3, 0, 0.9, -0.7, 0.2], colours: ['#f2fcff', '#6fd0ff'], fall: 0.5 },
    },
    layers: [
      [BLOCK, '#4fc3ff4a'],
      ['M2 84Q6 88 14 88H86Q94 88 98 84Q98 98 86 98H14Q2 98 2 84Z', '#3d9fdd'],
      ['M8 46 46 8H62L8 62ZM92 56 62 86H70L92 64Z', '#ffffff47'],
      ['M15 5H85Q95 5 95 15V83Q95 95 85 95H15Q5 95 5 83V15Q5 5 15 5Z', '#58bdf5', 7],
      [
        'M14 2H86Q98 2 98 14L94 32 89 14 82 22 76 11 58 10 53 17 47 10 27 11 21 24 14 13 7 36 2 14Q2 2 14 2Z',
        '#f2fcff',
      ],
      ['M82 64V80M74 72H90M12 70V80H22', '#fff', 3],
    ],
  },
};

export function terrainWords(mark: TerrainMark): TerrainWords {
  return TERRAIN_LOOKS[mark][language.value];
}
