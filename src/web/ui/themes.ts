/** The colours of a scene and of the table in it. Each is a CSS variable too: `felt-dark` is `--felt-dark`. */
export interface Theme {
  readonly sky: string;
  readonly horizon: string;
  readonly sun: string;
  readonly hills: string;
  readonly felt: string;
  readonly 'felt-dark': string;
  readonly rim: string;
  readonly 'rim-dark': string;
  readonly stars?: string;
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
  { ...TABLE, sky: '#41569c', horizon: '#d9a3bd', sun: '#fff1d6', hills: '#2f3569', stars: '#fff1d6' },
  { ...TABLE, sky: '#16214d', horizon: '#4d69a8', sun: '#fff6d0', hills: '#14284a', stars: '#fff6d0' },
];
