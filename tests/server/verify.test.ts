import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { scoreOf } from '../../src/game/game.ts';
import { playCampaign } from '../support/campaigns.ts';
import { runCommand, scratchFolder } from '../support/command.ts';
import { playSprint } from '../support/sprints.ts';

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const game = playCampaign('easy', 'verify');
const { record } = game;
const WON = `Campaign (easy), level 11 won, score ${scoreOf(game)}.\n`;

function verify(content, name = 'replay.json') {
  writeFileSync(join(folder, name), content);
  return runCommand(['verify', join(folder, name)]);
}

test('it recomputes the score, and trusts none in the file', () => {
  expect(verify(JSON.stringify({ ...record, score: 1 }))).toMatchObject({ status: 0, stdout: WON });
});

test('a game of several boards on one clock has the time of them all', () => {
  const sprint = JSON.stringify(playSprint({}, 500).record);
  expect(verify(sprint)).toMatchObject({ status: 0, stdout: 'Sprint cleared: 72 pairs in 36 s.\n' });
});

test('a level of the endless road is judged from its record, whatever the generator makes today', () => {
  const road = JSON.parse(readFileSync('tests/fixtures/stored/replay-road-1.json', 'utf8'));
  for (const level of [125, 5000]) {
    const { status, stdout } = verify(JSON.stringify({ ...road, options: { ...road.options, level } }));
    expect([status, stdout]).toEqual([0, expect.stringMatching(new RegExp(`level ${level}.*cleared`))]);
  }
});

test('a byte-order mark, CRLF, indentation and a Chinese name make no difference', () => {
  const text = `\ufeff${JSON.stringify(record, null, 4).replaceAll('\n', '\r\n')}\r\n`;
  expect(verify(text, '我的 录像.JSON')).toMatchObject({ status: 0, stdout: WON });
});

test('it names the first action that is wrong', () => {
  const spoilt = structuredClone(record);
  for (const index of [6, 9]) spoilt.logs[2].actions[index].tiles[0] = 999;
  const { status, stderr } = verify(JSON.stringify(spoilt));
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining('level 3, action 7 (take at 7000 ms) is wrong: no link'),
  ]);
});

test.each([
  ['cut', JSON.stringify(record).slice(0, 999), 'cut short'],
  ['in UTF-16', Buffer.from(`\ufeff${JSON.stringify(record)}`, 'utf16le'), 'another encoding'],
  ['oversized', ' '.repeat(8 * 2 ** 20 + 1), '8 MB'],
  ['newer', JSON.stringify({ ...record, version: 2 }), 'newer version'],
  ['deeply nested', `${'['.repeat(1e5)}${']'.repeat(1e5)}`, 'not a replay'],
  ['missing a part', JSON.stringify({ ...record, logs: [{ board: [[1], []] }] }), 'logs.0.board'],
])('a file that is %s gets one line', (_, content, cause) => {
  const { status, stderr } = verify(content);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^lianliankan: .*\n$/)]);
  expect(stderr).toContain(cause);
});

test.each([
  ['campaign', /^Campaign \(easy\), level 1 cleared, score \d+/],
  ['board', /^Board cleared: 8 pairs/],
  ['match', /^Match:\n {2}1\. .*: won, 0 tiles left\n {2}2\. bot/],
])('a %s replay of version 1 holds', (mode, result) => {
  expect(verify(readFileSync(`tests/fixtures/stored/replay-${mode}-1.json`)).stdout).toMatch(result);
});
