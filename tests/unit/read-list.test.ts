import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { BLANK, select } from '../../src/web/features/decks/draft.ts';
import { readListFile } from '../../src/web/features/decks/list/file.ts';
import { readList } from '../../src/web/features/decks/list/list.ts';
import { MAX_LIST_FILE_BYTES } from '../../src/web/features/decks/list/source.ts';
import { MAX_LIST_LENGTH, MAX_LIST_ROWS, readTable } from '../../src/web/features/decks/list/table.ts';

const sample = (name) => new Uint8Array(readFileSync(`tests/fixtures/lists/${name}`));
const numbered = (count) => Array.from({ length: count }, (_, index) => `q${index},a${index}`).join('\n');

function read(text, draft = {}) {
  const list = readList(readTable(text), draft.columns, draft.wholeMeanings);
  const selection = select(list, { ...BLANK, ...draft });
  const cards = selection.chosen.map(({ card }) => [card.front, card.back]);
  const refusals = selection.refused.map(({ line, reason }) => [line, reason]);
  return { ...list, ...selection, cards, refusals, shown: cards.map((card) => card.join(' → ')).join(' ¦ ') };
}

test.each(JSON.parse(strFromU8(sample('cases.json'))))('$name', ({ text, cards, sections, anyOrder }) => {
  const list = read(text);
  expect(anyOrder ? list.cards.sort() : list.cards).toEqual(anyOrder ? cards.sort() : cards);
  expect(list.sections).toEqual(sections ?? ['']);
});

// biome-ignore format: a table
describe.each([
  ['entries with no separator', [
    ['able [ˈeibl] a. 有能力的；出色的\nbed [bed] n.床', 'able → 有能力的；出色的 ¦ bed → 床'],
    ['hike/haɪk/v.远足\nfence /fens/ n 篱笆', 'hike → 远足 ¦ fence → 篱笆'],
    ['plant 英 [plɑːnt] 美 [plænt] n. 植物 vt. & vi. 种植', 'plant → 植物；种植'],
    ['*pond /pɒnd/ 池塘 p.12\n△ frog (n.) 青蛙 P.13', 'pond → 池塘 ¦ frog → 青蛙'],
    ['June n. 6月\nT-shirt T恤\nago ……以前\ntruck （美）卡车', 'June → 6月 ¦ T-shirt → T恤 ¦ ago → ……以前 ¦ truck → （美）卡车'],
    ['p.m. 下午\nart n. 美术\nwatch TV看电视', 'p.m. → 下午 ¦ art → 美术 ¦ watch TV → 看电视'],
    ['swim (swam, swum) v. 游泳\ngoose (复数 geese) 鹅', 'swim → 游泳 ¦ goose → 鹅'],
    ['Hello, Amy. 你好，埃米。\nYes, I can. 是的，我会。', 'Hello, Amy. → 你好，埃米。 ¦ Yes, I can. → 是的，我会。'],
    ['huge adj. very big, vast\ntiny adj. very small, wee', 'huge → very big, vast ¦ tiny → very small, wee'],
    ['good morning 早上好\n你好 nǐ hǎo', 'good morning → 早上好 ¦ 你好 → nǐ hǎo'],
    ['妈妈 mā ma mother\n的 de of\n水 (shuǐ) water', '妈妈 → mother ¦ 的 → of ¦ 水 → water'],
    ['男人 man\n你 you\n卡拉OK karaoke', '男人 → man ¦ 你 → you ¦ 卡拉OK → karaoke'],
    ['食べる たべる to eat\nパン bread', '食べる → to eat ¦ パン → bread'],
    ['山(shān) 石(shí)\n田（tián）、禾（hé）', '山 → shān ¦ 石 → shí ¦ 田 → tián ¦ 禾 → hé'],
    ['1. red 红色 2. sky blue 天蓝色\n3. pink 粉色 4. grey 灰色', 'red → 红色 ¦ sky blue → 天蓝色 ¦ pink → 粉色 ¦ grey → 灰色'],
    ['take a walk（散步）\nkind /kaɪnd/ (adj. 友好的，体贴的)', 'take a walk → 散步 ¦ kind → 友好的，体贴的'],
    ['mouse n. ①老鼠②[计] 鼠标\negg n.[C]蛋', 'mouse → 老鼠；鼠标 ¦ egg → 蛋'],
    ['1. —Is it red? 它是红的吗？\n—Yes, it is. 是的。\n2. —Why? 为什么？', 'Is it red? → 它是红的吗？ ¦ Yes, it is. → 是的。 ¦ Why? → 为什么？'],
    ['序号 单词 音标 词性 释义\n1 river [ˈrɪvə] n. 河\n2 ice cream n. 冰淇淋', 'river → 河 ¦ ice cream → 冰淇淋'],
    ["1 o'clock 一点\n2 o'clock 两点", "1 o'clock → 一点 ¦ 2 o'clock → 两点"],
    ['pond / pɒnd / n.池塘\nfrog【frɒɡ】青蛙\nhat (hæt) 帽子', 'pond → 池塘 ¦ frog → 青蛙 ¦ hat → 帽子'],
    ['pond (noun) 池塘\nhop (动词)跳\nfrog 【名】青蛙\nmum n. <口>妈妈\nbat (2) n.〔动〕蝙蝠', 'pond → 池塘 ¦ hop → 跳 ¦ frog → 青蛙 ¦ mum → 妈妈 ¦ bat → 蝙蝠'],
    ['fall vi. 1. 落下 2. 跌倒\nhelp n. 帮助；帮手 v. 帮助；促进', 'fall → 落下；跌倒 ¦ help → 帮助；帮手；促进'],
    ['只 zhī m. for animals\n吗 ma part. for questions\n猫 māo n. cat', '只 → for animals ¦ 吗 → for questions ¦ 猫 → cat'],
    ['I like art. 我喜欢美术。\nSouth American a. 南美的', 'I like art. → 我喜欢美术。 ¦ South American → 南美的'],
    ['red 红 blue 蓝 pink 粉\nIt is red. 它是红的。\nIt is big. 它很大。', 'red → 红 ¦ blue → 蓝 ¦ pink → 粉 ¦ It is red. → 它是红的。 ¦ It is big. → 它很大。'],
    ['tea 茶 I like tea. 我喜欢茶。', 'tea → 茶 ¦ I like tea. → 我喜欢茶。'],
  ]],
  ['entries on several lines', [
    ['river\n河\nbridge\n桥', 'river → 河 ¦ bridge → 桥'],
    ['1\nriver\n/ˈrɪvə/\nn.\n河\n2\nice cream\n冰淇淋\n3\nT-shirt\nT恤', 'river → 河 ¦ ice cream → 冰淇淋 ¦ T-shirt → T恤'],
    ['猫\nmāo\ncat\n跑\npǎo\nto run', '猫 → cat ¦ 跑 → to run'],
    ['el sol\nsun\n\nla luna\nmoon\n\nel mar\nthe sea', 'el sol → sun ¦ la luna → moon ¦ el mar → the sea'],
    ['plant /plɑːnt/ n. 植物\nvt. 种植\naunt /ɑːnt/\n姑母 p.9\nuncle n. 叔父；\n舅父\ncat 猫', 'plant → 植物；种植 ¦ aunt → 姑母 ¦ uncle → 叔父； 舅父 ¦ cat → 猫'],
  ]],
  ['separators', [
    ['猫 (māo) - cat\n狗（gǒu） - dog', '猫 → cat ¦ 狗 → dog'],
    ['3+4=7\n2×3=6', '3+4 → 7 ¦ 2×3 → 6'],
    ['3 + 4 = 7\n9 - 3 = 6\n8 - 1 = 7', '3 + 4 → 7 ¦ 9 - 3 → 6 ¦ 8 - 1 → 7'],
    ['cat Katze\ndog Hund', 'cat → Katze ¦ dog → Hund'],
    ['cat 🐈\nice cream 🍦', 'cat → 🐈 ¦ ice cream → 🍦'],
    ['井底之蛙：比喻见识短浅，眼界狭窄的人\n亡羊补牢：出了问题，及时补救', '井底之蛙 → 比喻见识短浅，眼界狭窄的人 ¦ 亡羊补牢 → 出了问题，及时补救'],
    ['井底之蛙 见识短浅，眼界狭窄\n亡羊补牢 出了问题，及时补救', '井底之蛙 → 见识短浅，眼界狭窄 ¦ 亡羊补牢 → 出了问题，及时补救'],
    ['白日依山尽，黄河入海流\n欲穷千里目，更上一层楼', '白日依山尽 → 黄河入海流 ¦ 欲穷千里目 → 更上一层楼'],
    ['大——小\n多——少', '大 → 小 ¦ 多 → 少'],
    ['big,large,huge\ncat,Katze\ndog,Hund', 'big → large,huge ¦ cat → Katze ¦ dog → Hund'],
    ['run,跑，运行\nbig,大；巨大', 'run → 跑，运行 ¦ big → 大；巨大'],
    ['big,large; huge\nwee,small; tiny', 'big → large; huge ¦ wee → small; tiny'],
    ['- **river**: 河\n- **Come in, please.** 请进。', 'river → 河 ¦ Come in, please. → 请进。'],
    ['猫 māo\tcat\n狗 gǒu\tdog', '猫 māo → cat ¦ 狗 gǒu → dog'],
    ['1.\triver 河\n2.\tbridge 桥', 'river → 河 ¦ bridge → 桥'],
    ['كتاب,book\nספר,book, tome', 'كتاب → book ¦ ספר → book, tome'],
  ]],
  ['columns', [
    ['1\triver\t/ˈrɪvə/\tn.\t河\n2\tswim\t/swɪm/\tv.\t游泳', 'river → 河 ¦ swim → 游泳'],
    ['1,river,ˈrɪvə,名词,河\n2,swim,swɪm,动词,游泳', 'river → 河 ¦ swim → 游泳'],
    ['猫,māo,cat\n狗,gǒu,dog', '猫 → cat ¦ 狗 → dog'],
    ['1,書,书,shu1,book\n2,馬,马,ma3,horse', '書 → book ¦ 馬 → horse'],
    ['山,shān,高山、山坡、爬山\n水,shuǐ,河水、水果、喝水', '山 → shān ¦ 水 → shuǐ'],
    ['猫\tねこ\tneko\tcat\n犬\tいぬ\tinu\tdog\n\tパン\tpan\tbread', '猫 → cat ¦ 犬 → dog ¦ パン → bread'],
    ['go,went,gone,去\nsee,saw,seen,看见', 'go → 去 ¦ see → 看见'],
    ['cat\t猫\tThe cat is asleep.\t猫睡着了。\ndog\t狗\tWe walk the dog.\t我们去遛狗。', 'cat → 猫 ¦ dog → 狗'],
    ['例句,释义,单词\nI can swim.,游泳,swim\nWe run.,跑,run', 'swim → 游泳 ¦ run → 跑'],
    ['序号,单词,词性及释义,英文释义\n1,cat,n. 猫,a pet\n2,I,pron. 我,myself', 'cat → 猫 ¦ I → 我'],
    ['Spanish\tEnglish\nel sol\tsun', 'el sol → sun'],
    ['A,a\nI,我\nvocabulary,词汇表', 'A → a ¦ I → 我 ¦ vocabulary → 词汇表'],
    ['Back,Front\n猫,cat', 'cat → 猫'],
    ['question,问题\nanswer,答案', 'question → 问题 ¦ answer → 答案'],
    ['1,cat,猫,3,cow,牛\n2,dog,狗,,,', 'cat → 猫 ¦ cow → 牛 ¦ dog → 狗'],
  ]],
  ['faces that stay as typed', [
    ['1/2;0,5\n½;x²', '1/2 → 0,5 ¦ ½ → x²'],
    ['"hi\thello\n"a" or b\tc\n5\tinch', '"hi → hello ¦ "a" or b → c ¦ 5 → inch'],
    ['#1,<b>&amp;</b>\n2,two', '#1 → <b>&amp;</b> ¦ 2 → two'],
    ['猫 ma\u0304o\n狗  gǒu', '猫 → māo ¦ 狗 → gǒu'],
    ['-3\t1.5\n-ing\t2.5\n1. Mai\ta[i]\nhe/she/it\t[0, 1]', '-3 → 1.5 ¦ -ing → 2.5 ¦ 1. Mai → a[i] ¦ he/she/it → [0, 1]'],
    ['river\t[ˈrɪvə]\nnoun\tn.', 'river → [ˈrɪvə] ¦ noun → n.'],
    ['I like art.\t我喜欢美术，也喜欢音乐，还喜欢体育。', 'I like art. → 我喜欢美术，也喜欢音乐，还喜欢体育。'],
  ]],
])('%s', (_, cases) => {
  test.each(cases)('%j', (text, cards) => {
    expect(read(text)).toMatchObject({ shown: cards, refusals: [] });
  });
});

describe('text', () => {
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
    expect(read(text)).toMatchObject({ shown: 'apple → 苹果 ¦ ice cream → 冰淇淋 ¦ 007 → =7', frame: [] });
  });

  test('a meaning with many senses is cut, unless meanings are kept whole', () => {
    const text = 'set v. 放，置；设定（时间、日期）；落下 n. 一套\ncat n. 猫';
    expect(read(text).cards[0]).toEqual(['set', '放，置']);
    expect(read(text).chosen.map(({ isShortened }) => isShortened)).toEqual([true, false]);
    expect(read(text, { wholeMeanings: true }).cards[0][1]).toBe('放，置；设定（时间、日期）；落下；一套');
  });

  test('with a cell on each line, a word that lacks its meaning never shifts the others', () => {
    expect(read('river\n河\ncloud\nbridge\n桥')).toMatchObject({
      shown: 'river → 河 ¦ bridge → 桥',
      refusals: [[3, 'one-face']],
    });
    expect(read('river\n河\nbridge\n桥\ncloud').shown).not.toContain('河 → bridge');
  });

  test('any two columns can be chosen', () => {
    expect(read('猫,māo,cat\n狗,gǒu,dog', { columns: [2, 1] }).shown).toBe('cat → māo ¦ dog → gǒu');
    expect(read('river [ˈrɪvə] n. 河', { columns: [0, 1] }).shown).toBe('river → [ˈrɪvə]');
  });

  test('a row that is no card keeps its line and a reason', () => {
    const family = '👨‍👩‍👧‍👦'.repeat(60);
    const list = read(`a,b\nalone\n\n,back\nb,a\n${'x'.repeat(61)},y\n"f\ng",${family}\na,b`);
    expect(list.cards).toEqual([
      ['a', 'b'],
      ['f g', family],
    ]);
    expect(list.refusals.join(' ')).toBe('2,one-face 4,one-face 5,duplicate 6,too-long 9,duplicate');
  });

  test.each([
    [
      '三年级单词表\nUnit 1 My zoo 动物园\ncat 猫\nPhrases:\na cat 一只猫\nUnit 2\ndog 狗',
      '三年级单词表',
      ['Unit 1 My zoo 动物园', 'Unit 2'],
    ],
    ['三年级上册\n单词,释义\nUnit 1\ncat,猫\npig,猪\nUnit 2\ndog,狗', '三年级上册', ['Unit 1', 'Unit 2']],
    ['第一课\n山,shān\n水,shuǐ\n第二课\n火,huǒ', undefined, ['第一课', '第二课']],
    ['U1\ncat 猫\npig 猪\nDay 2\ndog 狗', undefined, ['U1', 'Day 2']],
    [
      '1. Farm animals\n牛 - cow\n猪 - pig\n2. House pets\n狗 - dog',
      undefined,
      ['1. Farm animals', '2. House pets'],
    ],
    ['Unit,Word,Meaning\n1,cat,猫\n1,pig,猪\n2,dog,狗', undefined, ['Unit 1', 'Unit 2']],
    ['Pets\ncat,猫\na cat,一只猫\n\nFarm\ncow,牛', undefined, ['Pets', 'Farm']],
    ['单元\t单词\t释义\nUnit 1\tcat\t猫\n\tpig\t猪\nUnit 2\tdog\t狗', undefined, ['Unit 1', 'Unit 2']],
    [
      'Unit 1\nWord,Meaning\ncat,猫\npig,猪\nUnit 1\nWord,Meaning\ndog,狗',
      undefined,
      ['Unit 1', 'Unit 1 (2)'],
    ],
  ])('the sections of %j can be ticked', (text, title, sections) => {
    expect(read(text)).toMatchObject({ title, sections, total: 3, refusals: [] });
    expect(read(text, { unticked: [sections[0]] }).cards).toHaveLength(1);
  });

  test('of a long list, a range is played', () => {
    expect(read(numbered(5000))).toMatchObject({ total: 5000, range: [1, 500], refusals: [] });
    expect(read(numbered(5000), { range: [4999, 9999] }).shown).toBe('q4998 → a4998 ¦ q4999 → a4999');
  });

  test('no letter of any text is lost from its table, and any table can be read', () => {
    const letters = (text) => [...text.replace(/[^b-d猫]/g, '')].sort();
    const texts = fc.string({
      unit: fc.constantFrom(...'bcd猫bcd猫\t,，;："" ()1.\n\n\r'),
      maxLength: 40,
      size: 'max',
    });
    fc.assert(
      fc.property(texts, (text) => {
        expect(
          letters(
            readTable(text)
              .flatMap(({ cells }) => cells)
              .join(''),
          ),
        ).toEqual(letters(text));
        expect(read(text).cards.flat()).not.toContain('');
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('too much is refused', () => {
    expect(readTable(numbered(MAX_LIST_ROWS + 1))).toBeUndefined();
    expect(readTable('x'.repeat(MAX_LIST_LENGTH + 1))).toBeUndefined();
  });
});

describe('files', () => {
  const open = async (name, choice) => {
    const file = await readListFile(sample(name), choice);
    return { ...file, ...read(file.text) };
  };

  test.each([
    ['words-bom.csv', undefined],
    ['words-gbk.csv', 'gb18030'],
    ['words-unicode.txt', undefined],
    ['words-openpyxl.xlsx', undefined],
    ['words-libreoffice.xlsx', undefined],
  ])('%s', async (name, encoding) => {
    const list = await open(name);
    expect([list.title, list.encoding]).toEqual(['第三单元 Unit 3', encoding]);
    expect(list.chosen.map(({ line }) => line)).toEqual([4, 5, 7, 8, 9]);
    expect(list.shown).toBe('apple → 苹果 ¦ cat → 猫 ¦ 007 → <b>spy</b> ¦ 1/2 → half, or so ¦ =7 → seven');
  });

  test.each(['', 'a,b', '猫,māo\n狗,gǒu', '7×8,56', 'apple,🍎', 'café,coffee\nthé,tea'])(
    '%j as bare UTF-8',
    async (text) => {
      expect(await readListFile(strToU8(text))).toEqual({ text });
    },
  );

  test.each([
    ['big5.csv', 'big5', 'river → 河流 ¦ bridge → 橋樑'],
    ['cp1252.csv', 'windows-1252', 'bridge → Brücke ¦ door → Tür'],
  ])('%s says what it was read as, and reads right as %s', async (name, encoding, cards) => {
    expect((await open(name)).encoding).toBeDefined();
    expect(await open(name, { encoding })).toMatchObject({ encoding, shown: expect.stringContaining(cards) });
  });

  test("a workbook's cells are read as they are shown, and its other sheets are offered", async () => {
    const { cards, sheets } = await open('formats.xlsx');
    expect(cards.map(([front]) => front).join(' ')).toBe('007 1/2 25% 1/2 10月1日 7:30 0.3 TRUE 56 2.50');
    expect(sheets).toContain('More');
    expect((await open('formats.xlsx', { sheet: 'More' })).shown).toBe('dog → 狗');
    const dates = (await open('chinese-dates.xlsx')).cards.map(([, back]) => back);
    expect(dates.slice(1, 8).join(' ')).toBe(
      '10月1日 2026年10月1日 2026年10月 7时30分 2026/10/1 7:30 36:00:00',
    );
  });

  test('errors and pictures in cells are no faces', async () => {
    expect((await open('error-cells.xlsx')).refusals.join(' ')).toBe(
      '1,error-cell 2,picture-cell 3,error-cell 4,error-cell',
    );
  });

  test('a far cell on each of eight sheets is passed over', async () => {
    const parts = unzipSync(sample('far-empty-cell.xlsx'));
    const repeated = (name, tag, copy) => {
      const copies = [1, 2, 3, 4, 5, 6, 7, 8].map(copy).join('');
      parts[name] = strToU8(strFromU8(parts[name]).replace(tag, copies));
    };
    repeated('xl/workbook.xml', /<sheet [^>]*>/, (n) => `<sheet name="S${n}" sheetId="${n}" r:id="rId1"/>`);
    const { text, sheets } = await readListFile(zipSync(parts));
    expect([text, sheets.length]).toEqual(['a\tb\nc\td', 8]);
  });

  const bomb = () =>
    zipSync({ ...unzipSync(sample('formats.xlsx')), 'xl/sharedStrings.xml': new Uint8Array(17e6) });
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
    ['a large file', () => new Uint8Array(MAX_LIST_FILE_BYTES + 1), 'too-large'],
    ['a zip bomb', bomb, 'too-large'],
    ['a zip bomb that declares no size', () => declaring(0), 'too-large'],
    ['a zip bomb that declares a small size', () => declaring(100), 'not-a-workbook'],
  ])('%s is refused by name', async (_, bytes, problem) => {
    expect(await readListFile(bytes())).toEqual({ problem });
  });
});
