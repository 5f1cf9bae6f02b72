import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/random.ts';
import { NameRules } from '../../src/server/name-rules.ts';

const names = new NameRules(['Voldemort', 'Rat', ' 坏 蛋 ', '']);

// Model-labelled.
const REFUSED = {
  'name-blank': '\u2800|\u3164 \u200d|\u115f|\uffa0|\u0301\u0301|\u{e0041}',
  'name-link':
    '管理员 加微信abc123|www.example|https://x|abc.com|ＡＢＣ．ＣＯＭ|abc . com|abc dot net|abc点cn|t.me/abc|kids.me|Chat.CO|abc.uk|a.online|me@mail.de|加 微 信|QQ：123|Ｖ信abc|薇信|加薇信|薇信abc|来加我微信|my WeChat',
  'name-digits': 'Ann12345|1 2 3 4 5|１２３４５|138-0013|一三八零零|①②③④⑤|١٢٣٤٥',
  'name-reserved':
    'Bot 1|bot1|B o t 2|ＢＯＴ|HardBot|1号机器人|管 理 员|Admin|ADMIN_Ann|ádmin|官方客服|游戏客服|系统|Mod Ann',
  'name-word':
    'fuck|fucking|FuckYou|fuck123|motherfucker|asshole|bitches|shitty|bullshit|f*ck|a$$hole|FUCK you|ｆｕｃｋ|f u c k|f.u.c.k|f\u200du\u200dck|小fuck|sh1t|s h i t|big b i t c h|fück|傻逼|傻 B|操你妈|Mr Rat|VOLDE mort|ｖｏｌｄｅｍｏｒｔ9|大坏蛋',
};
const ORDINARY = `Ming|小明|张三丰|王一二|Ann 2014|𠮷田|さくら|김민준|Даша|محمد|दीपिका|สมชาย|Νίκος|שרה|Nguyễn Phúc|José|Zoë|O'Brien|J.Smith
|Mr.Li|Mr.Co|Anna.Li|Dr.Who|🐼|^_^|QQ糖|Abbott|Botond|Badminton|Modesty|Ana Lee|Ana L.|Chris Hitt|Shi Ting|Shitao|Fu Kai|Du Fu|Anusha|Ngọc Bích|Fukuda|Yoshito
|Matsushita|Cassandra|Hassan|Assad|Hancock|Dickens|Cummings|Analise|Kshitij|Nigel|Titus|Essex|Scunthorpe|Sasha|Douglas S
|Li Yonggang|Zhang Honggang|Anna L.|Annalise|Harshit|Pornthip|李薇信|李 薇信|王加微|上官方|上官方圆|Shiting|Cunting|Gongbang|Abo|Shi T.|Wan Ke|Bo T.|Y. Ru
|Ratna|Cocker|Dickson|Sexton|Cuming|Cummins|Penistone|Slutsky|Grapes|Li 455|A55|Сима|Brave Panda|勇敢的熊猫|曹操|马日`;

test.each(Object.entries(REFUSED))('%s', (fault, list) => {
  expect(list.split('|').filter((name) => names.faultOf(name) !== fault)).toEqual([]);
});

test('ordinary names in any script pass', () => {
  expect(ORDINARY.split(/\n?\|/).filter((name) => names.faultOf(name))).toEqual([]);
});

test('in a class only a blank name or a rude word is refused, and the rest is left to the teacher', () => {
  const allowed = [
    '20240101 Li',
    '２０２４-０１ 王',
    'QQ12345',
    'Bot 1',
    'li.cn',
    ...ORDINARY.split(/\n?\|/),
  ];
  expect(allowed.filter((name) => names.faultInClass(name))).toEqual([]);
  for (const fault of ['name-blank', 'name-word'])
    expect(REFUSED[fault].split('|').filter((name) => names.faultInClass(name) !== fault)).toEqual([]);
});

/** The finals that each initial takes. It is the table of pinyin, with ü typed as v. */
const FINALS = {
  '': 'a ai an ang ao e ei en er o ou',
  'b p m': 'a ai an ang ao ei en eng i ian iao ie in ing o u',
  m: 'iu ou',
  f: 'a an ang ei en eng o ou u',
  'd t n l': 'a ai an ang ao e eng i ian iao ie ing ong ou u uan uo',
  'd t': 'ui un',
  'n l': 'ei iang in iu v ve',
  l: 'un',
  'g k h zh ch sh': 'a ai an ang ao e en eng ou u ua uai uan uang ui un uo',
  'g k h zh ch r z c s': 'ong',
  'j q x': 'i ia ian iang iao ie in ing iong iu u uan ue un',
  'r z c s': 'an ang ao e en eng i ou u uan ui un uo',
  'z c s': 'a ai',
  'zh ch sh': 'i',
  w: 'a ai an ang ei en eng o u',
  y: 'a an ang ao e i in ing ong ou u uan ue un',
};
const SYLLABLES = Object.entries(FINALS).flatMap(([initials, finals]) =>
  initials.split(' ').flatMap((initial) => finals.split(' ').map((final) => initial + final)),
);
const capital = (word) => word[0].toUpperCase() + word.slice(1);

test('3,000 pinyin names pass, in each of the ways that people write them', () => {
  const random = seededRandom('pinyin');
  const refused = Array.from({ length: 3000 }, () => {
    const [family, first, second] = [0, 1, 2].map(() => SYLLABLES[random(SYLLABLES.length)]);
    const [Family, First, Second] = [family, first, second].map(capital);
    return [
      `${Family} ${First}${second}`,
      `${Family} ${First} ${Second}`,
      `${First}-${second} ${family.toUpperCase()}`,
      `${Family}${First}${Second}`,
      `${family}${first}${second}`,
      `${First}${second} ${Family[0]}.`,
    ].filter((name) => names.faultOf(name));
  });
  expect(refused.flat()).toEqual([]);
});

test('every generated name passes, and follows the script of the one that it hides', () => {
  for (let avatar = 0; avatar < 12; avatar++) {
    for (const id of 'ABCDEFGHIJKL') {
      const [en, zh] = ['Bot 1', '管理员'].map((name) => names.publicName({ id, name, avatar }));
      expect([names.faultOf(en), names.faultOf(zh), /^\w+ \w+$/.test(en), zh.includes('的')]).toEqual([
        null,
        null,
        true,
        true,
      ]);
    }
  }
});
