import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { artPlugins } from './build/art.ts';
import { oneFilePlugins } from './build/one-file.ts';
import site from './vite.config.ts';

/** Builds the page once more, as `lianliankan.html`. It runs after the site's build, which empties `dist/web`. */
export default defineConfig({
  ...site,
  plugins: [preact(), artPlugins(), oneFilePlugins()],
  build: {
    ...site.build,
    outDir: '../../dist',
    emptyOutDir: false,
    copyPublicDir: false,
    assetsInlineLimit: () => true,
    cssCodeSplit: false,
    modulePreload: false,
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    rolldownOptions: { ...site.build?.rolldownOptions, output: { codeSplitting: false } },
  },
});
