import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { optimize } from 'svgo';

interface Sized {
  readonly width?: number;
  readonly height?: number;
}

interface IconSet extends Sized {
  readonly icons: Record<string, (Sized & { readonly body: string }) | undefined>;
}

const sets = new Map<string, IconSet>();

function iconSet(name: string): IconSet {
  const file = createRequire(import.meta.url).resolve(`@iconify-json/${name}/icons.json`);
  const set = sets.get(name) ?? (JSON.parse(readFileSync(file, 'utf8')) as IconSet);
  sets.set(name, set);
  return set;
}

function svgOf(width: number, height: number, body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`;
}

/** Scales a picture by two and rounds it to whole numbers. On a tile it looks the same, and it is a third smaller. */
function inWholeNumbers(width: number, height: number, body: string): string {
  const overrides = {
    cleanupNumericValues: false as const,
    convertShapeToPath: { convertArcs: true, floatPrecision: 2 },
    convertTransform: { floatPrecision: 3 },
  };
  return optimize(svgOf(width * 2, height * 2, `<g transform="scale(2)">${body}</g>`), {
    multipass: true,
    floatPrecision: 0,
    plugins: [{ name: 'preset-default', params: { overrides } }],
  }).data;
}

/** The picture `<set>/<name>` of an Iconify package, as a small standalone SVG. */
export function iconSvg(path: string): string {
  const [setName, name] = path.split('/');
  const set = iconSet(setName);
  const icon = set.icons[name];
  if (!icon) throw new Error(`There is no icon ${path}.`);
  const { width = set.width ?? 16, height = set.height ?? 16, body } = icon;
  // Noto's pictures are the default tiles and the largest part of the first load, so they get the smallest form.
  if (setName === 'noto') return inWholeNumbers(width, height, body);
  // Coordinates are rounded to about a thousandth of the picture, which no screen can show on a tile.
  // Phosphor's icons are drawn smaller than a tile, so whole numbers are enough for them.
  const floatPrecision = setName === 'ph' ? 0 : width >= 128 ? 1 : 2;
  return optimize(svgOf(width, height, body), { multipass: true, floatPrecision }).data;
}
