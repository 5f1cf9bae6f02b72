import { expect, test, vi } from 'vitest';
import { BUILT_IN_DECKS } from '../../src/content/decks/built-in.ts';
import { spokenFaces } from '../../src/content/decks/spoken.ts';
import { facesOf } from '../../src/game/deck/faces.ts';
import { planDeck } from '../../src/game/deck/plan.ts';
import { startGame } from '../../src/game/game.ts';
import { newDevice } from '../support/device.ts';

const cardsOf = (list) =>
  list.split(';').map((card) => ({ front: card.split('=')[0], back: card.split('=')[1] }));

test.each([
  ['apple=苹果;man=男人;cat=猫', 'man', 'en man'],
  ['apple=苹果;cat=猫', '猫', 'zh 猫'],
  ['apple=🍎;cat=🐱', '🍎', undefined],
  ['7×8=56;2×2=4', '56', ' 56'],
  ['猫=māo;吗=ma', 'ma', 'zh 吗'],
  ['猫=mao;狗=gou;你好=ni hao', 'mao', 'zh 猫'],
  ['猫=mao1;西安=xi1an1', 'xi1an1', 'zh 西安'],
  ['猫=mɑo;狗=ɡou', 'ɡou', 'zh 狗'],
  ['茶=chá;狗=dog;猪=pig;牛=cow', 'chá', 'zh 茶'],
  ['茶=chá;狗=dog;猪=pig;牛=cow', 'dog', 'en dog'],
  ['猫=māo (cat);狗=gǒu (dog)', 'māo (cat)', 'zh 猫'],
  ['nǐ hǎo=hello;xièxie=thanks', 'nǐ hǎo', undefined],
  ['ni hao=hello;xiexie=thanks', 'xiexie', undefined],
  ['行=xíng;行=háng', 'háng', undefined],
  ['b=玻;zh=知;ang=昂;ü=迂;ch=吃;ie=耶', 'zh', 'zh 知'],
  ['A=a;B=b;C=c;D=d', 'b', 'en b'],
  ['le chat=cat;école=school;chien=dog', 'chien', 'fr chien'],
  ['der Hund=dog;Katze=cat', 'Katze', 'de Katze'],
  ['niño=boy;perro=dog;el gato=cat', 'perro', 'es perro'],
  ['ねこ=cat;犬=dog', '犬', 'ja 犬'],
  ['食べる=吃;犬=狗', '狗', 'zh 狗'],
  ['كتاب=book;שלום=hello', 'שלום', 'he שלום'],
])('in %s, %s is said as %s', (list, face, expected) => {
  const spoken = spokenFaces(cardsOf(list)).get(face);
  expect(spoken && `${spoken.language ?? ''} ${spoken.text}`).toBe(expected);
});

test('the built-in characters and their pinyin are all Chinese, and the English words all English', () => {
  const languages = (id) => [
    ...new Set([...spokenFaces(BUILT_IN_DECKS[id].cards).values()].map((face) => face.language)),
  ];
  expect(['characters', 'nature-en', 'things-en'].map(languages)).toEqual([['zh'], ['en'], ['en']]);
});

test('a picked card is spoken by a fitting voice, a local one first, until the switch is off', async () => {
  const said = [];
  const voices = [
    { name: 'remote', lang: 'en-US', localService: false, default: true },
    { name: 'local', lang: 'en_IN', localService: true, default: false },
    { name: 'Cantonese', lang: 'zh-HK', localService: true, default: false },
  ];
  vi.stubGlobal(
    'SpeechSynthesisUtterance',
    class {
      constructor(text) {
        this.text = text;
      }
    },
  );
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => voices,
    cancel() {},
    speak: ({ text, voice }) => said.push(`${voice.name}: ${text}`),
  });
  const tab = await newDevice().openTab();
  const cards = cardsOf('cat=猫;dog=狗');
  const game = startGame('deck', planDeck({ name: '', cards }, 'seed'), 'seed');
  const { session } = new tab.SoloGame({ id: 'a', game }, {});
  await vi.dynamicImportSettled();
  const pick = (face) => {
    session.pick([...facesOf(session.source.play).tiles].find(([, { text }]) => text === face)[0]);
    tab.catchUp();
  };
  for (const face of ['cat', '猫']) pick(face);
  tab.changeSettings({ speech: false });
  pick('dog');
  session.stop();
  expect(said).toEqual(['local: cat']);
  const { languagesOf } = await import('../../src/web/audio/speech.ts');
  expect(languagesOf(cards, 'en')).toEqual({ voiced: ['en'], voiceless: ['zh'] });
});
