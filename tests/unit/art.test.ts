import { expect, test } from 'vitest';
import { TILE_SET_IDS } from '../../src/protocol/local-data.ts';
import { notesOfSound } from '../../src/web/audio/sounds.ts';
import { BAR_SECONDS, notesOfBar } from '../../src/web/audio/tune.ts';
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

test('every note of the tune starts inside its bar, round after round', () => {
  for (let bar = 0; bar < 60; bar++) {
    for (const [, { at, pitch }] of notesOfBar(bar, 10)) {
      expect(at >= 10 && at < 10 + BAR_SECONDS && pitch > 36 && pitch < 96).toBe(true);
    }
  }
});

test('each step of a combo sounds higher', () => {
  const pitches = [0, 1, 2, 3, 4, 5].map((combo) => notesOfSound('pair', combo, 0)[0][1].pitch);
  expect(pitches.slice(1).every((pitch, index) => pitch > pitches[index])).toBe(true);
});
