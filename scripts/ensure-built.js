// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work in a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = [
  'src',
  'build',
  'package.json',
  'LICENSE',
  'NOTICES.md',
  'vite.config.ts',
  'vite.file.config.ts',
  'vite.node.config.ts',
];

function changedAt(path) {
  if (!existsSync(path)) return 0;
  const stat = statSync(path);
  const inside = stat.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : [];
  return Math.max(stat.mtimeMs, ...inside);
}

/** Runs an npm command, and shows its output only if it fails. */
function npm(why, command) {
  console.log(why);
  // It runs in a shell, because on Windows npm is a batch file.
  const { status, stdout, stderr } = spawnSync(`npm ${command}`, { shell: true, maxBuffer: 2 ** 26 });
  if (status === 0) return;
  console.error(`${stdout}${stderr}`);
  process.exit(status ?? 1);
}

// An installed copy has no source, and is built already.
if (existsSync('src')) {
  const installed = existsSync('node_modules/vite') ? changedAt('node_modules/.package-lock.json') : 0;
  if (installed < changedAt('package-lock.json')) {
    npm('Installing the packages…', 'ci --include=dev --ignore-scripts --no-audit --no-fund');
  }
  // The build writes the types last, and building the site by itself deletes the one file that it offers.
  const built = Math.min(changedAt('dist/types/index.d.ts'), changedAt('dist/web/lianliankan.html'));
  if (built < Math.max(...SOURCES.map(changedAt))) npm('Building…', 'run --silent build');
}
