import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkBundle, checkSources } from '../../scripts/compat/scripts.js';
import { checkStyles } from '../../scripts/compat/styles.js';
import { scratchFolder } from '../support/command.ts';

const linesOf = (complaints) => [...new Set(complaints.map((text) => Number(text.match(/:(\d+): /)[1])))];
const everyLine = (lines) => lines.map((_, index) => index + 1);

const NEW_ANYWHERE = [
  '[1].with(0, 2);',
  '[1].toSpliced(0, 1);',
  "new CompressionStream('gzip');",
  'AbortSignal.timeout(1);',
  'requestIdleCallback(() => {});',
  '/(?<=a)b/.test("");',
];

test('the lint finds what the oldest browsers lack in the source, and nothing else', () => {
  const tooNew = [
    ...NEW_ANYWHERE,
    '([] as readonly number[]).toSorted();',
    'new Uint8Array(1).with(0, 1);',
    "document.querySelector('div')?.togglePopover();",
    "document.createElement('canvas').getContext('2d')?.roundRect(0, 0, 1, 1);",
    "document.querySelector('p:has(b)');",
    "document.body.style.width = '10cqw';",
    '<p popover="manual" />;',
  ];
  const fine = [
    '[1].at(-1);',
    '({ with() {} }).with();',
    'new Response().json();',
    "new RegExp('e(?:ng)');",
    'window.requestIdleCallback?.(() => {});',
  ];
  const folder = scratchFolder();
  const file = join(folder, 'sample.tsx');
  writeFileSync(file, [...tooNew, ...fine].join('\n'));
  expect(linesOf(checkSources([file]))).toEqual(everyLine(tooNew));
  rmSync(folder, { recursive: true });
});

test('in a library', () => {
  for (const line of NEW_ANYWHERE) expect(checkBundle('a.js', line), line).toHaveLength(1);
  expect(checkBundle('a.js', 'a.at(0).map(b).pause(); new Map();')).toEqual([]);
});

test('and in styles', () => {
  const tooNew = [
    'a:has(b) {}',
    'a { width: min(2px, 100cqw) }',
    'a { height: 100dvh }',
    'a { color: color-mix(in srgb, red, blue) }',
    'a { scale: 2 }',
    'a { overflow: clip }',
    '@container (min-width: 1px) {}',
  ];
  const fine = 'a:is(b) { inset: 0; user-select: none; & b { width: clamp(1px, 2vw, 3px) } }';
  expect(linesOf(checkStyles('a.css', [...tooNew, fine].join('\n')))).toEqual(everyLine(tooNew));
});
