import { defineConfig } from 'vite';

/** Bundles the command, its worker threads' program and the engine. What is in `dependencies` stays outside; the rest goes in. */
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
