import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startCommand } from '../support/command.ts';

const folder = mkdtempSync(join(tmpdir(), 'lianliankan-'));
const inFolder = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });

beforeAll(() => {
  const tarball = inFolder('npm', 'pack', '--silent', '--ignore-scripts', resolve('.'))
    .trim()
    .split('\n')
    .at(-1);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  inFolder('npm', 'install', '--silent', '--no-audit', '--prefer-offline', `./${tarball}`);
}, 300_000);
afterAll(() => rmSync(folder, { recursive: true }));

test('installed from its tarball, the command serves the game', async () => {
  const server = await startCommand([], { command: [join(folder, 'node_modules/.bin/lianliankan')] });
  const page = await (await fetch(server.url)).text();
  await server.stop();
  expect(page).toContain('<title>连连看</title>');
});

test('the engine exports its nine functions', () => {
  const script = "console.log(Object.keys(await import('lianliankan/engine')).join(' '))";
  expect(inFolder(process.execPath, '--input-type=module', '-e', script).trim()).toBe(
    'applyMove boardFromRows boardToRows deal findLink listMoves reshuffle solve terrainOf',
  );
});

test('the engine’s types resolve', () => {
  const program = `import { type Move, deal } from 'lianliankan/engine';
    export const moves: Move[] = deal({ rows: 2, cols: 2, kinds: 1, gravity: 'down', seed: '' }).solution;
    // @ts-expect-error
    deal({ rows: 2, cols: 2, kinds: 1, gravity: 'sideways', seed: '' });`;
  writeFileSync(join(folder, 'use.ts'), program);
  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(inFolder(process.execPath, tsc, '--noEmit', '--strict', '--module', 'nodenext', 'use.ts')).toBe('');
});
