import { expect, test } from 'vitest';
import { TILE_SET_IDS } from '../../src/protocol/local-data.ts';
import { CHAPTER_TUNES } from '../../src/web/audio/chapter-tunes.ts';
import { notesOfSound } from '../../src/web/audio/sounds.ts';
import { CLASSIC, notesOfBar } from '../../src/web/audio/tune.ts';
import { loadTileSet } from '../../src/web/board/tiles/index.ts';

test.each(TILE_SET_IDS)(
  '%s has 42 faces, each with its own picture and names, and needs no font',
  async (id) => {
    const faces = await loadTileSet(id);
    for (const part of [(face) => face.svg, (face) => face.name.en, (face) => face.name.zh]) {
      expect(new Set(faces.map(part)).size).toBe(42);
    }
    expect(faces.filter(({ svg }) => /<text|undefined|NaN/.test(svg))).toEqual([]);
  },
);

test.each(Object.entries({ classic: CLASSIC, ...CHAPTER_TUNES }))(
  'each bar of %s fills its metre, and every sign in it sounds',
  (_, tune) => {
    const backingNotes = 1 + tune.ripple.replaceAll('.', '').length;
    tune.bars.split(/\s+/).forEach((bar, index) => {
      const melody = bar.slice(1);
      expect(melody, bar).toHaveLength(tune.ripple.length);
      const audible = notesOfBar(tune, index, 0).filter(([, { pitch }]) => pitch > 36 && pitch < 96);
      expect(audible, bar).toHaveLength(backingNotes + melody.replace(/[-.]/g, '').length);
    });
  },
);

test('each step of a combo sounds higher, up to a top note', () => {
  const pitches = [0, 1, 2, 3, 4, 5, 50].map((combo) => notesOfSound('pair', combo, 0)[0][1].pitch);
  expect(pitches.slice(1).map((pitch, index) => Math.sign(pitch - pitches[index]))).toEqual([
    1, 1, 1, 1, 1, 0,
  ]);
});
