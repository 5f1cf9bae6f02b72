// Makes dist/portable: the Node that runs this script, the built game, and a file to double-click.
import { cpSync, existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'vite';

const FOLDER = 'dist/portable';
const GAME = join(FOLDER, 'game');
const LICENCES = join(FOLDER, 'licences');
const DRIVER = '@photostructure/sqlite';

/** The names that the starting script gets. The first is the one that the platform runs on a double click. */
const STARTERS = { win32: ['start.cmd'], darwin: ['start.command', 'start.sh'] }[process.platform] ?? [
  'start.sh',
];

function fail(message) {
  console.error(`${message} Run this with Node from nodejs.org.`);
  process.exit(1);
}

function copyNode() {
  const node = realpathSync(process.execPath);
  if (
    Object.entries(process.config.variables).some(
      ([name, on]) => name.startsWith('node_shared') && on === true,
    )
  )
    fail('This Node needs libraries that another computer may not have.');
  // These are its places in the downloads for Windows, in the other downloads, and in NodeSource's packages.
  const licence = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE']
    .map((path) => join(dirname(node), path))
    .find(existsSync);
  if (!licence) fail('This Node has no LICENSE file to pass on with it.');
  cpSync(node, join(GAME, process.platform === 'win32' ? 'node.exe' : 'node'));
  cpSync(licence, join(LICENCES, 'node.txt'));
}

/** Bundling the libraries leaves a few files to unpack, in place of the thousands in node_modules. */
async function bundleServer() {
  await build({
    configFile: 'vite.node.config.ts',
    logLevel: 'warn',
    mode: 'portable',
    build: { outDir: GAME },
  });
  rmSync(join(GAME, 'engine.js'));
  renameSync(join(GAME, 'libraries.txt'), join(LICENCES, 'libraries.txt'));
  writeFileSync(join(GAME, 'package.json'), '{ "type": "module" }\n');
}

/** The driver is native code, so it cannot be bundled. Only this platform's build of it is copied. */
function copyDriver() {
  const parts = [
    'package.json',
    'LICENSE',
    'dist/index.mjs',
    `prebuilds/${process.platform}-${process.arch}`,
  ];
  for (const path of [...parts.map((part) => `${DRIVER}/${part}`), 'node-gyp-build'])
    cpSync(join('node_modules', path), join(GAME, 'node_modules', path), { recursive: true });
}

function writeStarters() {
  for (const name of STARTERS)
    cpSync(`scripts/portable/${name === 'start.cmd' ? name : 'start.sh'}`, join(FOLDER, name));
  const readme = readFileSync('scripts/portable/README.txt', 'utf8').replaceAll('START', STARTERS[0]);
  // Older versions of Notepad need the byte-order mark and these line endings.
  writeFileSync(join(FOLDER, 'README.txt'), `\ufeff${readme.replaceAll('\n', '\r\n')}`);
}

rmSync(FOLDER, { recursive: true, force: true });
copyNode();
await bundleServer();
copyDriver();
cpSync('dist/web', join(GAME, 'web'), { recursive: true });
cpSync('LICENSE', join(LICENCES, 'lianliankan.txt'));
cpSync('NOTICES.md', join(LICENCES, 'art.txt'));
cpSync('dist/web/libraries.txt', join(LICENCES, 'page-libraries.txt'));
writeStarters();
console.log(`Made ${FOLDER} for ${process.platform} on ${process.arch}. Start it with ${STARTERS[0]}.`);
