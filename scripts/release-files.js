// Puts what a release offers into dist/release: the one file, and this platform's portable folder as a zip.
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';

const PORTABLE = 'dist/portable';
const RELEASE = 'dist/release';
const MADE_ON_UNIX = 3;

const system = { win32: 'windows', darwin: 'macos' }[process.platform] ?? process.platform;
const entries = readdirSync(PORTABLE, { recursive: true }).flatMap((name) => {
  const path = join(PORTABLE, name);
  const stat = statSync(path);
  // A zip keeps a file's mode in the upper half of its attributes. Without it, Node could not be run.
  const options = { os: MADE_ON_UNIX, attrs: stat.mode << 16 };
  return stat.isFile() ? [[`lianliankan/${name.replaceAll(sep, '/')}`, [readFileSync(path), options]]] : [];
});

rmSync(RELEASE, { recursive: true, force: true });
cpSync('dist/lianliankan.html', join(RELEASE, 'lianliankan.html'));
writeFileSync(
  join(RELEASE, `lianliankan-${system}-${process.arch}.zip`),
  zipSync(Object.fromEntries(entries)),
);
console.log(`Made ${readdirSync(RELEASE).join(' and ')} in ${RELEASE}.`);
