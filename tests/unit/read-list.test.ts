import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { MAX_LIST_FILE_BYTES, readListFile } from '../../src/web/features/decks/read-file.ts';
import { MAX_LIST_LENGTH, readList } from '../../src/web/features/decks/read-list.ts';
import { cardsOf, judgeRows, MAX_LIST_ROWS } from '../../src/web/features/decks/read-rows.ts';

const sample = (name) => new Uint8Array(readFileSync(`tests/fixtures/lists/${name}`));
const outcomes = ({ rows }) => rows.map((row) => (row.card ? [row.card.front, row.card.back] : row.reason));
const numbered = (count) => Array.from({ length: count }, (_, index) => `q${index},a${index}`).join('\n');

describe('text', () => {
  test.each([
    ['3+4=7\n2×3=6', '3+4|7|2×3|6'],
    ['3 + 4 = 7\n2 × 3 = 6', '3 + 4|7|2 × 3|6'],
    ['good morning 早上好\n你好 nǐ hǎo', 'good morning|早上好|你好|nǐ hǎo'],
  ])('sums and phrases as they are typed: %j', (text, faces) => {
    expect(outcomes(readList(text)).flat().join('|')).toBe(faces);
  });

  test.each([
    ['tabs', 'apple\t苹果\nice cream\t冰淇淋\n007\t=7'],
    ['commas, a BOM and CRLF', '\ufeffapple,苹果\r\nice cream,冰淇淋\r\n007,=7\r\n'],
    ['Chinese commas', 'apple，苹果\nice cream，冰淇淋\n007，=7'],
    ['both commas', 'apple，苹果\nice cream,冰淇淋\n007, =7'],
    ['semicolons', 'apple;苹果\rice cream;冰淇淋\r007;=7'],
    ['a line typed under pasted cells', 'apple\t苹果\nice cream\t冰淇淋\n007,=7'],
    ['stray spaces and rows', '\n apple ,\u3000苹果\n,\n\nice\u00a0 cream,冰淇淋,,\n007\u200b,=7'],
    ['quoted cells', '"apple", "苹果"\n"ice\ncream","冰淇淋"\n"007","=7"'],
    ['empty columns', '\tapple\t\t苹果\n\t"ice\ncream"\t\t冰淇淋\n\t007\t\t=7'],
    ['numbered rows', '1\tapple\t苹果\n2\tice cream\t冰淇淋\n3\t007\t=7'],
    ["Excel's named separator", 'sep=|\napple|苹果\nice cream|冰淇淋\n007|=7'],
    ['Quizlet on one line', 'apple,苹果;ice cream,冰淇淋;007,=7;'],
    ['a table from a chat', '```md\n| apple | 苹果 |\n|:--|---|\n| ice cream | 冰淇淋 |\n| 007 | =7 |\n```'],
    ['spaces', 'apple 苹果\nice cream\u3000冰淇淋\n007 =7'],
    ['spaces and numbered rows', '1. apple 苹果\n2. ice cream 冰淇淋\n3. 007 =7'],
    ['dashes', 'apple - 苹果\nice cream - 冰淇淋\n007 - =7'],
    [
      'Anki',
      '#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n' +
        'x1\t<b>apple</b>[sound:a.mp3]\t苹果\tfruit\n"x#"\tice<br>cream&nbsp;\t"<i class=""a"">冰淇淋</i>"\t\nx3\t007\t&#61;7\t',
    ],
    ['Anki in plain text', '#separator:Pipe\n#html:false\napple|苹果\nice cream|冰淇淋\n007|=7'],
  ])('%s', (_, text) => {
    const list = readList(text);
    expect(outcomes(list)).toEqual([
      ['apple', '苹果'],
      ['ice cream', '冰淇淋'],
      ['007', '=7'],
    ]);
    expect(list).toMatchObject({ header: undefined, title: undefined });
  });

  test.each([
    [
      'run\t跑，运行\nbig\tlarge, huge',
      [
        ['run', '跑，运行'],
        ['big', 'large, huge'],
      ],
    ],
    [
      'run,跑，运行\nbig,大；巨大',
      [
        ['run', '跑，运行'],
        ['big', '大；巨大'],
      ],
    ],
    [
      '1/2;0,5\n½;x²',
      [
        ['1/2', '0,5'],
        ['½', 'x²'],
      ],
    ],
    [
      '"hi\thello\n"a" or b\tc\n5\tinch',
      [
        ['"hi', 'hello'],
        ['"a" or b', 'c'],
        ['5', 'inch'],
      ],
    ],
    [
      '#1,<b>&amp;</b>\n2,two',
      [
        ['#1', '<b>&amp;</b>'],
        ['2', 'two'],
      ],
    ],
    [
      '猫 ma\u0304o\n狗  gǒu',
      [
        ['猫', 'māo'],
        ['狗', 'gǒu'],
      ],
    ],
  ])('the faces of %j stay as typed', (text, cards) => {
    expect(outcomes(readList(text))).toEqual(cards);
  });

  test('a row that is no card keeps its line, its text and a reason', () => {
    const family = '👨‍👩‍👧‍👦'.repeat(24);
    const { rows } = readList(`a,b\n\nalone\n,back\nc,d,e\nb,a\n${'x'.repeat(61)},y\n"f\ng",${family}\na,b`);
    expect(rows.map(({ line, text, reason }) => [line, text, reason])).toEqual([
      [1, 'a | b', undefined],
      [3, 'alone', 'one-face'],
      [4, 'back', 'one-face'],
      [5, 'c | d | e', 'extra-cells'],
      [6, 'b | a', 'duplicate'],
      [7, `${'x'.repeat(61)} | y`, 'too-long'],
      [8, `f g | ${family}`, undefined],
      [10, 'a | b', 'duplicate'],
    ]);
  });

  test('a title and a numbered header are found', () => {
    const list = readList('Unit 1, animals\nClass 2\n序号\t英文单词\t中文释义\n1\tcat\t猫\n2\tdog\t狗');
    expect(list).toMatchObject({ title: 'Unit 1, animals', header: { line: 3 } });
    expect(outcomes(list)).toEqual(['one-face', ['英文单词', '中文释义'], ['cat', '猫'], ['dog', '狗']]);
  });

  test('leaving out the header makes room for the last card', () => {
    const { rows, header } = readList(`Front,Back\n${numbered(500)}`);
    expect(rows[500].reason).toBe('past-limit');
    expect(cardsOf(judgeRows(rows.filter((row) => row !== header)))).toHaveLength(500);
  });

  test('no letter of any text is lost', () => {
    const letters = (text) => [...text.replace(/[^a-c猫]/g, '')].sort();
    const texts = fc.string({
      unit: fc.constantFrom(...'abc猫abc猫\t,，;"" \n\n\r'),
      maxLength: 40,
      size: 'max',
    });
    fc.assert(
      fc.property(texts, (text) => {
        const { title = '', rows } = readList(text);
        expect(letters(title + rows.map((row) => row.text).join(''))).toEqual(letters(text));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('too much is refused', () => {
    expect(readList(numbered(MAX_LIST_ROWS)).rows).toHaveLength(MAX_LIST_ROWS);
    expect(readList(numbered(MAX_LIST_ROWS + 1))).toEqual({ problem: 'too-many-rows' });
    expect(readList('x'.repeat(MAX_LIST_LENGTH + 1))).toEqual({ problem: 'too-large' });
  });
});

describe('files', () => {
  test.each([
    'words-bom.csv',
    'words-gbk.csv',
    'words-unicode.txt',
    'words-openpyxl.xlsx',
    'words-libreoffice.xlsx',
  ])('%s', async (name) => {
    const list = await readListFile(sample(name));
    expect(list).toMatchObject({ title: '第三单元 Unit 3', header: { line: 3 } });
    expect(list.rows.map(({ line }) => line)).toEqual([3, 4, 5, 7, 8, 9]);
    expect(outcomes(list).slice(1)).toEqual([
      ['apple', '苹果'],
      ['cat', '猫'],
      ['007', '<b>spy</b>'],
      ['1/2', 'half, or so'],
      ['=7', 'seven'],
    ]);
  });

  test.each(['', 'a,b', '猫,māo\n狗,gǒu', '7×8,56', 'apple,🍎'])('%j as bare UTF-8', async (text) => {
    expect(await readListFile(strToU8(text))).toEqual(readList(text));
  });

  test("a workbook's cells are read as they are shown, and its other sheets are offered", async () => {
    const list = await readListFile(sample('formats.xlsx'));
    expect(cardsOf(list.rows).map(({ front }) => front)).toEqual([
      '007',
      '1/2',
      '25%',
      '1/2',
      '10月1日',
      '7:30',
      '0.3',
      'TRUE',
      '56',
      '2.50',
    ]);
    expect(list.otherSheets).toEqual(['More']);
    expect(outcomes(await readListFile(sample('formats.xlsx'), 'More'))).toEqual([['dog', '狗']]);
  });

  const bomb = () =>
    zipSync({ ...unzipSync(sample('formats.xlsx')), 'xl/sharedStrings.xml': new Uint8Array(9e6) });
  const declaring = (size) => {
    const bytes = Buffer.from(bomb());
    bytes.writeUInt32LE(size, bytes.lastIndexOf('xl/sharedStrings.xml') - 22);
    return bytes;
  };

  test.each([
    ['an .xls', () => sample('words.xls'), 'old-or-locked'],
    ['half a workbook', () => sample('formats.xlsx').slice(0, 4000), 'not-a-workbook'],
    ['a Word document', () => zipSync({ 'word/document.xml': strToU8('<a/>') }), 'not-a-workbook'],
    ['a picture', () => readFileSync('src/web/public/icon-192.png'), 'not-text'],
    ['Western text', () => Buffer.from('café,coffee\nthé,tea', 'latin1'), 'unknown-encoding'],
    ['a large file', () => new Uint8Array(MAX_LIST_FILE_BYTES + 1), 'too-large'],
    ['a zip bomb', bomb, 'too-large'],
    ['a zip bomb that declares no size', () => declaring(0), 'too-large'],
    ['a zip bomb that declares a small size', () => declaring(100), 'not-a-workbook'],
  ])('%s is refused by name', async (_, bytes, problem) => {
    expect(await readListFile(bytes())).toEqual({ problem });
  });
});
