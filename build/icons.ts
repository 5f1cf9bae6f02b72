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

/** Whole numbers on a grid three times as fine pack a quarter smaller than decimals, and look the same. */
function inWholeNumbers(width: number, height: number, body: string): string {
  const overrides = {
    cleanupNumericValues: false as const,
    convertShapeToPath: { convertArcs: true, floatPrecision: 2 },
    convertTransform: { floatPrecision: 3 },
  };
  return optimize(svgOf(width * 3, height * 3, `<g transform="scale(3)">${body}</g>`), {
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
  // These are the default tiles, and so the largest part of the first load.
  if (setName === 'noto') return inWholeNumbers(width, height, body);
  // About a thousandth of the picture is finer than any screen draws a tile. The controls' icons are smaller still.
  const floatPrecision = setName === 'ph' ? 0 : width >= 128 ? 1 : 2;
  return optimize(svgOf(width, height, body), { multipass: true, floatPrecision }).data;
}
