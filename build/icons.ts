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

/** The picture `<set>/<name>` of an Iconify package, as a small standalone SVG. */
export function iconSvg(path: string): string {
  const [setName, name] = path.split('/');
  const set = iconSet(setName);
  const icon = set.icons[name];
  if (!icon) throw new Error(`There is no icon ${path}.`);
  const { width = set.width, height = set.height, body } = icon;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`;
  // About a thousandth of the picture is finer than any screen draws a tile.
  const floatPrecision = Number(width) >= 128 ? 1 : 2;
  return optimize(svg, { multipass: true, floatPrecision }).data;
}
