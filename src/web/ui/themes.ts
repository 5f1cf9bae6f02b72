import type { ChapterId } from '../../content/journey/level.ts';

/** The colours of a scene and of the table in it. The table's are CSS variables too: `felt-dark` is `--felt-dark`. */
interface Colours {
  readonly sky: string;
  readonly horizon: string;
  readonly sun: string;
  readonly hills: string;
  readonly felt: string;
  readonly 'felt-dark': string;
  readonly rim: string;
  readonly 'rim-dark': string;
}

export interface Theme extends Colours {
  /** The colour of the specks in the sky: stars, snow or petals. */
  readonly specks?: string;
  /** How high the hills are, where 1 is usual. */
  readonly height?: number;
  /** How round their tops are, from 0 for crags. */
  readonly roundness?: number;
  /** What stands on them, as paths and their colours: about 100 high, with its foot at the origin. */
  readonly landmark?: readonly (readonly [path: string, colour: string])[];
}

const TABLE = { felt: '#2a7a63', 'felt-dark': '#19503f', rim: '#e5b06c', 'rim-dark': '#b4722f' };

/** One day, from morning to night. A screen's `scene` is a place in this list. */
export const THEMES: readonly Theme[] = [
  { ...TABLE, sky: '#8fd3f0', horizon: '#fff3d1', sun: '#fff6c9', hills: '#3f9d6c' },
  { ...TABLE, sky: '#7cc8e8', horizon: '#e6f8e0', sun: '#ffffff', hills: '#2f9187' },
  { ...TABLE, sky: '#f7b9cd', horizon: '#fff1e2', sun: '#fffbe8', hills: '#c2628c' },
  { ...TABLE, sky: '#69b7ee', horizon: '#dcf3ff', sun: '#fffbd6', hills: '#3577ad' },
  { ...TABLE, sky: '#a9dcc3', horizon: '#fbf7cd', sun: '#ffffff', hills: '#6c9a3a' },
  { ...TABLE, sky: '#f9cf83', horizon: '#fff5d8', sun: '#ffffff', hills: '#c47a2c' },
  { ...TABLE, sky: '#b4c8ea', horizon: '#f6f8ff', sun: '#ffffff', hills: '#7389b8' },
  { ...TABLE, sky: '#f59c7b', horizon: '#ffe6ad', sun: '#fff3c4', hills: '#a94f46' },
  { ...TABLE, sky: '#9f86d3', horizon: '#ffcdb0', sun: '#ffe9c2', hills: '#5f4691' },
  { ...TABLE, sky: '#41569c', horizon: '#d9a3bd', sun: '#fff1d6', hills: '#2f3569', specks: '#fff1d6' },
  { ...TABLE, sky: '#16214d', horizon: '#4d69a8', sun: '#fff6d0', hills: '#14284a', specks: '#fff6d0' },
];

const TRUNK = ['M-5 0v-40h10v40z', '#7a5433'] as const;
const CROWN = 'M-22-30a22 22 0 0 1-6-42a28 28 0 0 1 56 0a22 22 0 0 1-6 42z';
const PINE = 'M-34-14l20-30h-11l16-26h-8l17-34l17 34h-8l16 26h-11l20 30z';

// biome-ignore format: a table
export const CHAPTER_THEMES: Record<ChapterId, Theme> = {
  meadow: {
    sky: '#8fd3f0', horizon: '#fbf7cd', sun: '#fff6c9', hills: '#6cb44c', height: 0.45,
    felt: '#3f8a3c', 'felt-dark': '#275f2b', rim: '#f0c987', 'rim-dark': '#c08a42',
    landmark: [TRUNK, [CROWN, '#2f8a4a']],
  },
  garden: {
    sky: '#f7b9cd', horizon: '#fff1e2', sun: '#fffbe8', hills: '#d97fa6', height: 0.7, specks: '#fff',
    felt: '#8c3f6b', 'felt-dark': '#5e2549', rim: '#fbd9c9', 'rim-dark': '#d6998a',
    landmark: [TRUNK, [CROWN, '#ffe3ee']],
  },
  waterfall: {
    sky: '#7cd6dc', horizon: '#e6f8e0', sun: '#ffffff', hills: '#2f9f92', height: 1.5,
    felt: '#176f78', 'felt-dark': '#0d4852', rim: '#c5dc86', 'rim-dark': '#7f9f45',
    landmark: [['M-64 0q14-30 16-72q2-34 48-34t48 34q2 42 16 72z', '#2a8578'], ['M-12-106h24q6 40 6 100h-36q0-60 6-100z', '#a5ecf5'], ['M-36 2a10 10 0 0 1 12-13a13 13 0 0 1 24-3a13 13 0 0 1 24 3a10 10 0 0 1 12 13zM-7-90h3v44h-3zM5-70h3v38h-3z', '#fff']],
  },
  mountain: {
    sky: '#f9cf83', horizon: '#fff5d8', sun: '#ffffff', hills: '#c9884a', height: 1.5, roundness: 0.12,
    felt: '#7a4a2b', 'felt-dark': '#4f2c17', rim: '#d9d2c5', 'rim-dark': '#948b7d',
    landmark: [['M-18 0l6-84h24l6 84z', '#fff1d6'], ['M-42-30q26-2 28-16h28q2 14 28 16zM-34-58q20-2 23-14h22q3 12 23 14zM-26-84q22-4 26-28q4 24 26 28z', '#a93a2c']],
  },
  harbour: {
    sky: '#69b7ee', horizon: '#dcf3ff', sun: '#fffbd6', hills: '#3f93d1', height: 0.18,
    felt: '#1f5688', 'felt-dark': '#123659', rim: '#d99a5b', 'rim-dark': '#96592a',
    landmark: [['M-2-26v-84l-38 84zM4-26v-70l34 70z', '#fff'], ['M-44-20h88l-16 20h-56z', '#cf4a2f']],
  },
  snow: {
    sky: '#9db8e6', horizon: '#f6f8ff', sun: '#ffffff', hills: '#c3d5f0', height: 1.2, roundness: 0.25, specks: '#fff',
    felt: '#3b4f8a', 'felt-dark': '#24315e', rim: '#f4faff', 'rim-dark': '#9bb8dc',
    landmark: [TRUNK, [PINE, '#2d6a6a'], ['M-17-70l17-34l17 34l-9-5l-8 7l-8-7z', '#fff']],
  },
  windmill: {
    sky: '#f59c7b', horizon: '#ffe6ad', sun: '#fff3c4', hills: '#dba035', height: 0.35,
    felt: '#9a3d2e', 'felt-dark': '#66231c', rim: '#ffd970', 'rim-dark': '#c7912a',
    landmark: [['M-20 0l9-72l11-12l11 12l9 72z', '#fff1d6'], ['M0-70l30-42l12 12zl42 30l-12 12zl-30 42l-12-12zl-42-30l12-12z', '#8d3a24']],
  },
  stars: {
    sky: '#16214d', horizon: '#7a62b0', sun: '#fff6d0', hills: '#33306e', specks: '#fff6d0',
    felt: '#3a2a78', 'felt-dark': '#1c1447', rim: '#f2cf6b', 'rim-dark': '#a67c22',
    landmark: [['M-2 0v-60h4v60z', '#1c1447'], ['M0-108l9 19l21 3l-15 15l4 21l-19-10l-19 10l4-21l-15-15l21-3z', '#ffe27a']],
  },
};
