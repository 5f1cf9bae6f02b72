import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

/** Each of these is hundreds of small files, which every thread would take a good part of a second to load. */
const SLOW_TO_LOAD = ['kysely', 'obscenity', 'openskill'];
const INSTALLED = Object.keys(manifest.dependencies).filter((name) => !SLOW_TO_LOAD.includes(name));

/** Bundles the command, its worker threads and the engine. The portable folder has no packages but its driver. */
export default defineConfig(({ mode }) => ({
  publicDir: false,
  ssr: { noExternal: true, external: mode === 'portable' ? ['@photostructure/sqlite'] : INSTALLED },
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
}));
