import { brotliCompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { TILE_SET_IDS } from '../../src/formats/local-data.ts';
import { CHAPTER_TUNES } from '../../src/web/audio/chapter-tunes.ts';
import { notesOfSound } from '../../src/web/audio/sounds.ts';
import { CLASSIC, notesOfBar } from '../../src/web/audio/tune.ts';
import { loadTileSet } from '../../src/web/board/tiles/index.ts';
import { pictureOf } from '../../src/web/board/tiles/pictures.ts';

test.each(TILE_SET_IDS)('%s shows and speaks no two kinds alike on the largest board', async (id) => {
  const faces = (await loadTileSet(id)).slice(0, 42);
  for (const part of [(face) => face.svg, (face) => face.name.en, (face) => face.name.zh]) {
    expect(new Set(faces.map(part)).size).toBe(42);
  }
});

test('the default set keeps to its share of the first load', async () => {
  expect(brotliCompressSync(JSON.stringify(await loadTileSet('animals'))).length).toBeLessThan(24_000);
});

test('an emoji finds its picture with or without its colour mark, and other text finds none', () => {
  const found = ['🍎', '✈\ufe0f', '✈', '⭐\ufe0f', '🍎🍎', 'apple', ''].map(
    (text) => pictureOf(text)?.name.en,
  );
  expect(found).toEqual(['Apple', 'Aeroplane', 'Aeroplane', 'Star', undefined, undefined, undefined]);
});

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

test('each step of a streak sounds higher, up to a top note', () => {
  const pitches = [0, 1, 2, 3, 4, 5, 50].map((step) => notesOfSound('pair', step, 0)[0][1].pitch);
  expect(pitches.slice(1).map((pitch, index) => Math.sign(pitch - pitches[index]))).toEqual([
    1, 1, 1, 1, 1, 0,
  ]);
});
