import { expect, test } from 'vitest';
import { cleanName, lengthOf } from '../../src/protocol/text.ts';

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
