import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype, { type Font } from 'opentype.js';
import { optimize } from 'svgo';

const FONT = '@fontsource/ma-shan-zheng/files/ma-shan-zheng-chinese-simplified-400-normal.woff';
const SIZE = 200;

let font: Font | undefined;

function outlineOf(character: string): string {
  font ??= opentype.parse(new Uint8Array(readFileSync(createRequire(import.meta.url).resolve(FONT))).buffer);
  if (!font.hasChar(character)) throw new Error(`The brush font has no ${character}.`);
  const glyph = font.charToGlyph(character);
  const { x1, x2, y1, y2 } = glyph.getPath(0, 0, SIZE).getBoundingBox();
  const whole = (value: number | undefined): number[] => (value === undefined ? [] : [Math.round(value)]);
  return glyph
    .getPath(-(x1 + x2) / 2, -(y1 + y2) / 2, SIZE)
    .commands.map((command: { type: string; x?: number; y?: number; x1?: number; y1?: number }) => {
      const { type, x, y, x1, y1 } = command;
      return type + [x1, y1, x, y].flatMap(whole).join(' ');
    })
    .join('');
}

/** Rewrites path data in its shortest form, which is mostly relative steps. */
function shortened(path: string): string {
  const { data } = optimize(`<svg><path d="${path}"/></svg>`, { floatPrecision: 0 });
  return data.split('"')[1];
}

/** Gives each character's outline in the brush font as SVG path data, 200 units high and centred on the origin. */
export function glyphOutlines(characters: string): Record<string, string> {
  return Object.fromEntries([...characters].map((character) => [character, shortened(outlineOf(character))]));
}
