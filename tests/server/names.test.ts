import { expect, test } from 'vitest';
import { NameRules } from '../../src/server/name-rules.ts';

const names = new NameRules(['Voldemort', ' 坏 蛋 ', '']);

// Model-labelled.
const REFUSED = {
  'name-blank': '\u2800|\u3164 \u200d|\u115f|\uffa0|\u0301\u0301|\u{e0041}',
  'name-link':
    '管理员 加微信abc123|www.example|https://x|abc.com|ＡＢＣ．ＣＯＭ|abc . com|abc dot net|abc点cn|t.me/abc|kids.me|Chat.CO|abc.uk|a.online|me@mail.de|加 微 信|QQ：123|Ｖ信abc',
  'name-digits': 'Ann12345|1 2 3 4 5|１２３４５|138-0013|一三八零零|①②③④⑤|١٢٣٤٥',
  'name-reserved':
    'Bot 1|bot1|B o t 2|ＢＯＴ|HardBot|1号机器人|管 理 员|Admin|ADMIN_Ann|ádmin|官方客服|Mod Ann',
  'name-word':
    'fuck|FUCK you|ｆｕｃｋ|f u c k|f.u.c.k|fu ck|fu cker|f\u200du\u200dck|xxfuckxx|sh1t|s h i t|big b i t c h|fück|傻逼|傻 B|操你妈|VOLDE mort|ｖｏｌｄｅｍｏｒｔ9|大坏蛋',
};
const ORDINARY = `Ming|小明|张三丰|王一二|Ann 2014|𠮷田|さくら|김민준|Даша|محمد|दीपिका|สมชาย|Νίκος|שרה|Nguyễn Phúc|José|Zoë|O'Brien|J.Smith
|Mr.Li|Mr.Co|Anna.Li|Dr.Who|🐼|^_^|QQ糖|Abbott|Botond|Badminton|Modesty|Ana Lee|Ana L.|Chris Hitt|Shi Ting|Shitao|Fu Kai|Du Fu|Anusha|Ngọc Bích|Fukuda|Yoshito
|Matsushita|Cassandra|Hassan|Assad|Hancock|Dickens|Cummings|Analise|Kshitij|Nigel|Titus|Essex|Scunthorpe|Sasha|Douglas S
|Brave Panda|勇敢的熊猫|曹操|马日`;

test.each(Object.entries(REFUSED))('%s', (fault, list) => {
  expect(list.split('|').filter((name) => names.faultOf(name) !== fault)).toEqual([]);
});

test('ordinary names in any script pass', () => {
  expect(ORDINARY.split(/\n?\|/).filter((name) => names.faultOf(name))).toEqual([]);
});

test('in a class a name may hold a pupil’s number, which hides nothing else', () => {
  const typed = ['20240101 Li', '２０２４-０１ 王', '12345 fuck', 'QQ12345'];
  expect(typed.map((name) => names.faultInClass(name))).toEqual([null, null, 'name-word', 'name-link']);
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
