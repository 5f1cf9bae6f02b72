import { expect, test } from 'vitest';
import { readToken } from '../../src/formats/players.ts';
import { cleanName, lengthOf } from '../../src/formats/text.ts';
import { readRoomCode } from '../../src/protocol/room-code.ts';

test.each([
  ['  小明  ', '小明'],
  ['Ａｎｎ\u3000Ｌｅｅ', 'Ann Lee'],
  ['\ufeffAnn\r\n', 'Ann'],
  ['Zoe\u0308', 'Zoë'],
  ['a\u202eb\u200bc\u0000', 'abc'],
  ['👨‍👩‍👧', '👨‍👩‍👧'],
  ['<b>&', '<b>&'],
])('the name %j is %j', (typed, name) => {
  expect(cleanName(typed)).toBe(name);
});

test('a character outside the basic plane counts once', () => {
  expect(lengthOf('𠮷田')).toBe(2);
});

test.each([
  'K7M2QX',
  'k7m2qx',
  ' k7m 2qx\r\n',
  'K7M-2QX',
  'Ｋ７ｍ２ＱＸ',
  '\ufeffK7M2QX',
  'http://192.168.1.2:8080/#/room/K7M2QX',
  '来玩 https://example.com/a/＃/room/k7m2qx。',
])('%j is the room K7M2QX', (typed) => {
  expect(readRoomCode(typed)).toBe('K7M2QX');
});

test.each(['', 'K7M2Q', 'K7M2QXX', 'K7M2QO', 'https://example.com/#/play'])('%j is no room', (typed) => {
  expect(readRoomCode(typed)).toBeNull();
});

test('a recovery code survives case, width, dashes and letters read for digits', () => {
  expect(readToken(' ａbcd-efgh oOiL-2345—6789\n')).toBe('ABCDEFGH001123456789');
  expect(readToken('ABCD')).toBeNull();
});
