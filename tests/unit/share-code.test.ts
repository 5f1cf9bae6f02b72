import { expect, test } from 'vitest';
import { packJson, unpackJson } from '../../src/formats/link-code.ts';
import { openingAt } from '../../src/formats/one-file.ts';
import { codeOfRoute, routeIn } from '../../src/formats/share-code.ts';

const PAGE =
  '<!doctype html><title>连连看</title><script>goTo("#/decks/not-the-route-of-this-file")</script>';

const WAYS = {
  'a code': codeOfRoute,
  'a link to another host': (route) => `https://example.org/games/?from=chat#${route}`,
  'a link to somebody’s disk': (route) => `file:///E:/lianliankan.html#${route}`,
  'a saved file': (route) => openingAt(PAGE, route),
  'a saved file with a byte-order mark': (route) => `\ufeff${openingAt(PAGE, route)}`,
  'a code that mail has wrapped': (route) => codeOfRoute(route).replace(/.{30}/g, '$&\r\n'),
  'a code with a capital and a full-width colon': (route) => `Lianliankan：${route}`,
  'a code inside a Chinese sentence': (route) => `来比一比：“${codeOfRoute(route)}”。`,
  ...Object.fromEntries(
    ['I', 'Go', 'Bye', 'Good luck'].map((words) => [
      `a code followed by “${words}”`,
      (route) => `${codeOfRoute(route)} ${words}`,
    ]),
  ),
};

test.each(Object.entries(WAYS))('%s gives back what was packed', async (_, write) => {
  for (let length = 20; length < 28; length++) {
    const value = { name: '第三单元', text: 'abcdefghijklmnopqrstuvwxyz0123'.slice(0, length) };
    const [, screen, packed] = routeIn(write(`/decks/${await packJson(value)}`)).split('/');
    expect([screen, JSON.parse(await unpackJson(packed, 1000))]).toEqual(['decks', value]);
  }
});

test.each(['', 'apple,苹果', 'lianliankan:', 'https://example.org/#/room/ABC234', PAGE])(
  '%j holds no route',
  (text) => {
    expect(routeIn(text)).toBeUndefined();
  },
);

test('a route cannot break out of the file’s markup', () => {
  expect(openingAt(PAGE, '/decks/"></script><b>$&')).not.toContain('<b>');
});
