// How a tile looks. Lengths are in tiles: the shorter side of a cell is 1.

import type { TerrainMark } from '../../../engine/terrain-table.ts';
import { faceImage, specialFaces } from '../faces.ts';
import type { Box } from '../fit.ts';
import { TERRAIN_LOOKS } from '../terrain-looks.ts';
import type { CardFace } from '../types.ts';

import { blend, fill, type Pen, stroke, traceCircle, traceSlab } from './shapes.ts';

export type Look = 'plain' | 'hovered' | 'lit' | 'selected' | 'back';

/** All that decides what a cell shows. */
export interface Picture {
  readonly face?: CardFace;
  readonly look: Look;
  readonly terrain?: TerrainMark;
}

/**
 * Writes a card's face within `box`, centred on the pen's origin. If the face is a picture, it returns that image,
 * which may still be loading.
 */
export type Writer = (pen: Pen, text: string, box: Box) => HTMLImageElement | undefined;

/** How much smaller than its cell a tile's top is: the gaps between tiles, and its thickness. */
const GAPS: Box = { width: 0.05, height: 0.125 };

type Glaze = readonly [light: string, shade: string, side: string, foot: string, border?: string];

const GLAZES: Record<Look | 'special', Glaze> = {
  plain: ['#fffefa', '#fbf0d9', '#dfc697', '#b8955a'],
  hovered: ['#fffbe0', '#ffeea8', '#e8c878', '#b8955a'],
  lit: ['#fff8d6', '#ffd95a', '#d58500', '#a86400', '#f59e00'],
  // The pale middle keeps a red face visible on the red backing.
  selected: ['#ffe9df', '#f9604a', '#bd1d12', '#8a1109', '#e8281c'],
  special: ['#ffffff', '#e2b8ff', '#7a31c4', '#5c2499', '#9b3ff0'],
  back: ['#eaa548', '#d9822b', '#dfc697', '#b8955a'],
};

function drawBody(pen: Pen, { width, height }: Box, [light, shade, side, foot, border]: Glaze): void {
  const trace = (drop: number, inset = 0): void =>
    traceSlab(
      pen,
      inset - width / 2,
      drop + inset - height / 2,
      width - 2 * inset,
      height - 2 * inset,
      0.15 - inset,
    );
  trace(0.085);
  fill(pen, foot);
  trace(0.045);
  fill(pen, side);
  trace(0);
  const gradient = border
    ? pen.createRadialGradient(0, 0, 0.24, 0, 0, Math.max(width, height) * 0.56)
    : pen.createLinearGradient(0, -height / 2, 0, height / 2);
  fill(pen, blend(gradient, light, shade));
  if (!border) return;
  trace(0, 0.03);
  stroke(pen, border, 0.06);
}

function drawBack(pen: Pen): void {
  traceCircle(pen, 0, 0, 0.065);
  fill(pen, '#ffe3a1');
  traceCircle(pen, 0, 0, 0.175);
  stroke(pen, '#ffe3a1', 0.04);
}

function drawTerrain(pen: Pen, cell: Box, terrain: TerrainMark): void {
  pen.save();
  pen.scale(cell.width / 100, cell.height / 100);
  for (const [path, colour, width] of TERRAIN_LOOKS[terrain].layers) {
    if (width) stroke(pen, colour, width, new Path2D(path));
    else fill(pen, colour, new Path2D(path));
  }
  pen.restore();
}

export function drawPicture(pen: Pen, cell: Box, { face, look, terrain }: Picture, write?: Writer): void {
  // This is the tile's top surface, above its thickness. The pen's origin is moved to the middle of it.
  const top = { width: cell.width - GAPS.width, height: cell.height - GAPS.height };
  const [x, y] = [cell.width / 2, 0.02 + top.height / 2];
  const special = face && 'kind' in face && specialFaces.has(face.kind);
  pen.translate(x, y);
  if (face) drawBody(pen, top, GLAZES[special && look === 'plain' ? 'special' : look]);
  pen.translate(-x, -y);
  // The face is drawn over the ice, so that it keeps its colours and can be read.
  if (terrain) drawTerrain(pen, cell, terrain);
  if (!face) return;
  pen.translate(x, y);
  const size = Math.min(top.width, top.height) - (special ? 0.26 : terrain ? 0.17 : 0.1);
  pen.save();
  if (terrain) {
    // A dark edge keeps a blue or a pale face apart from the ice. A shadow is measured in pixels.
    pen.shadowColor = '#0b2f52';
    pen.shadowBlur = 0.035 * pen.getTransform().a;
  }
  if (look === 'back') drawBack(pen);
  else if ('text' in face) write?.(pen, face.text, top);
  else pen.drawImage(faceImage(face.kind), -size / 2, -size / 2, size, size);
  pen.restore();
}
