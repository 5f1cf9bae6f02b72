import { readFileSync } from 'node:fs';
import preact from '@preact/preset-vite';
import { defineConfig, type Plugin } from 'vite';
import { artPlugins } from './build/art.ts';
import { precompress } from './build/precompress.ts';

/** The art's licences ask that their notices go wherever the page goes. */
function notices(): Plugin {
  return {
    name: 'lianliankan-notices',
    generateBundle() {
      // The byte-order mark tells a browser the encoding when a static host does not.
      this.emitFile({
        type: 'asset',
        fileName: 'notices.txt',
        source: `\ufeff${readFileSync('NOTICES.md', 'utf8')}`,
      });
    },
  };
}

export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [preact(), artPlugins(), notices(), precompress()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { pluginTimings: false } },
    license: { fileName: 'libraries.txt' },
  },
});
