import { defineConfig } from 'vite';

/** Bundles the command, its worker threads and the engine. Packages in `dependencies` are imported at run time. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: ['pure-rand', 'unicode-segmenter', 'valibot'] },
  build: {
    ssr: true,
    target: 'node20',
    emptyOutDir: false,
    license: { fileName: 'libraries.txt' },
    rolldownOptions: {
      input: {
        cli: 'src/cli.ts',
        'store-thread': 'src/server/worker/thread.ts',
        'deal-thread': 'src/server/worker/deal-thread.ts',
        engine: 'src/engine/index.ts',
      },
      output: { chunkFileNames: 'chunks/[name].js' },
    },
  },
});
