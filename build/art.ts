import type { Plugin } from 'vite';
import { glyphOutlines } from './glyphs.ts';
import { iconSvg } from './icons.ts';

/** Makes `import x from '<scheme>:<name>'` give what `make` returns for the name. */
function dataImports(scheme: string, make: (name: string) => unknown): Plugin {
  const resolved = `\0${scheme}:`;
  return {
    name: `lianliankan-${scheme}`,
    resolveId: (id) => (id.startsWith(`${scheme}:`) ? `\0${id}` : null),
    load: (id) =>
      id.startsWith(resolved) ? `export default ${JSON.stringify(make(id.slice(resolved.length)))}` : null,
  };
}

/** Picks the few pictures and characters that the page uses out of packages that hold thousands. */
export function artPlugins(): Plugin[] {
  return [dataImports('icon', iconSvg), dataImports('glyphs', glyphOutlines)];
}
