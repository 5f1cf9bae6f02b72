// Bundles the benchmarks, so that they measure compiled code as a release has it, and runs those named (or all).
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const BENCHMARKS = ['page', 'engine', 'levels', 'bots', 'server', 'kills'];
const outDir = 'node_modules/.cache/bench';

const named = process.argv.slice(2);
const unknown = named.find((name) => !BENCHMARKS.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${BENCHMARKS.join(', ')}.`);
  process.exit(1);
}

const input = Object.fromEntries(BENCHMARKS.map((name) => [name, `bench/${name}.ts`]));
const output = { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' };
await build({
  configFile: false,
  logLevel: 'error',
  build: { ssr: true, outDir, rolldownOptions: { input, output } },
});

for (const name of named.length > 0 ? named : BENCHMARKS) {
  console.log(`\n${name}`);
  const { measure } = await import(pathToFileURL(`${outDir}/${name}.mjs`));
  await measure();
}
