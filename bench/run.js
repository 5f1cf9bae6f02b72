// Bundles the benchmarks, so that they measure compiled code as a release has it, and runs those named (or all).
// `server:cpu` names one part of a benchmark.
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'vite';

const BENCHMARKS = ['page', 'audio', 'engine', 'levels', 'road', 'bots', 'server', 'class', 'kills'];
const SIZES = { players: 2000, matches: 200_000, kills: 10 };
const outDir = 'node_modules/.cache/bench';

function refuse(message) {
  console.error(message);
  process.exit(1);
}

const {
  values: { earlier, ...values },
  positionals: named,
} = parseArgs({
  allowPositionals: true,
  options: Object.fromEntries([...Object.keys(SIZES), 'earlier'].map((name) => [name, { type: 'string' }])),
});
const sizes = { ...SIZES };
for (const [name, text] of Object.entries(values)) {
  if (!/^[1-9]\d*$/.test(text)) refuse(`--${name} takes a whole number.`);
  sizes[name] = Number(text);
}
const unknown = named.find((name) => !BENCHMARKS.includes(name.split(':')[0]));
if (unknown) refuse(`There is no benchmark "${unknown}". Choose from: ${BENCHMARKS.join(', ')}.`);

const input = Object.fromEntries(BENCHMARKS.map((name) => [name, `bench/${name}.ts`]));
const output = { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' };
await build({
  configFile: false,
  logLevel: 'error',
  build: { ssr: true, outDir, rolldownOptions: { input, output } },
});

for (const name of named.length > 0 ? named : BENCHMARKS) {
  const [benchmark, part] = name.split(':');
  const { measure, PARTS = {} } = await import(pathToFileURL(`${outDir}/${benchmark}.mjs`));
  if (part !== undefined && !Object.hasOwn(PARTS, part))
    refuse(
      `There is no part "${part}". The parts of ${benchmark}: ${Object.keys(PARTS).join(', ') || 'none'}.`,
    );
  console.log(`\n${name}`);
  await (PARTS[part] ?? measure)({ ...sizes, earlier });
}
