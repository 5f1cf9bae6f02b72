// What to say for each face of a deck, and in which language. A deck does not state its languages, so they
// are worked out from its letters. Each side of the cards is judged as a whole, since one word tells little.
import type { Card } from './deck.ts';
import { hasTonedPinyin, spellsPinyin } from './pinyin.ts';

export interface Spoken {
  readonly text: string;
  /** A two-letter language code. A face of only numbers and signs has none. */
  readonly language?: string;
}

const HAN = /\p{sc=Han}/u;
const KANA = /[\p{sc=Hira}\p{sc=Kana}]/u;
const LATIN = /\p{sc=Latin}/u;

/** The first script that a face uses decides its language. */
const SCRIPTS = Object.entries({
  ja: KANA,
  ko: /\p{sc=Hangul}/u,
  zh: HAN,
  ar: /\p{sc=Arabic}/u,
  he: /\p{sc=Hebrew}/u,
  ru: /\p{sc=Cyrillic}/u,
  el: /\p{sc=Greek}{2}/u,
  th: /\p{sc=Thai}/u,
  hi: /\p{sc=Devanagari}/u,
});

/** Letters and leading articles that point to a language. English is the one that is left. */
const CLUES = Object.entries({
  fr: /[àâçèéêëîïôùûœ]|^(?:les?|la|une?|je) |^[lj]['’]/i,
  es: /[áéíóúñ¿¡]|^(?:el|las?|los|una?) /i,
  de: /[äöüß]|^(?:der|die|das|eine?|ich) /i,
  it: /[àèìòù]|^(?:il|lo|gli|la|le|un[oa]?) |^l['’]/i,
  pt: /[ãõçáâéêíóôú]|^(?:os?|uma?) /i,
  pl: /[ąćęłńóśźż]/i,
  tr: /[çğışöü]/i,
  vi: /[ăâđêôơưàáãèéìíòóõùúýẠ-ỹ]/i,
});

/** A side is in a language once this share of its faces has a clue to it, so one "café" changes nothing. */
const SHARE_WITH_CLUES = 0.15;
/** About one English word in ten could be pinyin, so a side is pinyin only if most of it could be. */
const SHARE_OF_PINYIN = 0.6;

function scriptLanguageOf(face: string): string | undefined {
  return SCRIPTS.find(([, script]) => script.test(face))?.[0];
}

function shareOf(faces: readonly string[], isSo: (face: string) => boolean): number {
  return faces.filter(isSo).length / Math.max(1, faces.length);
}

function latinLanguageOf(side: readonly string[], hasCharacters: boolean): string {
  const faces = side.filter((face) => LATIN.test(face) && !scriptLanguageOf(face));
  // Single letters are the English alphabet, unless the deck pairs them with characters.
  const couldBePinyin = (face: string): boolean =>
    spellsPinyin(face) && (hasCharacters || !/^[a-z]$/i.test(face));
  if (shareOf(faces, couldBePinyin) >= SHARE_OF_PINYIN) return 'pinyin';
  // Pinyin's second and fourth tones look like accents, and must not count as French or Spanish.
  const mayHavePinyin = hasCharacters || faces.some((face) => /[āēīōūǎěǐǒǔ]/i.test(face));
  const others = faces.filter((face) => !(mayHavePinyin && hasTonedPinyin(face)));
  const [best] = CLUES.map(([language, clue]) => ({
    language,
    share: shareOf(others, (face) => clue.test(face)),
  })).sort((one, other) => other.share - one.share);
  return best.share >= SHARE_WITH_CLUES ? best.language : 'en';
}

/** What is said for each face. A face that is missing from the map, such as a picture, is not spoken. */
export function spokenFaces(cards: readonly Card[]): Map<string, Spoken> {
  const spoken = new Map<string, Spoken>();
  for (const [side, otherSide] of [
    ['front', 'back'],
    ['back', 'front'],
  ] as const) {
    const faces = cards.map((card) => card[side]);
    const hasCharacters = cards.some((card) => HAN.test(card[otherSide]));
    const latin = latinLanguageOf(faces, hasCharacters);
    // Characters are Japanese where their side has kana too, or where the other side gives kana readings.
    const isJapanese =
      faces.some((face) => KANA.test(face)) ||
      (cards.some((card) => KANA.test(card[otherSide])) && !hasCharacters);
    const isPinyin = (face: string): boolean =>
      latin === 'pinyin'
        ? spellsPinyin(face) || hasTonedPinyin(face)
        : latin === 'en' && hasTonedPinyin(face);
    for (const { [side]: text, [otherSide]: answer } of cards) {
      const language = scriptLanguageOf(text);
      if (language) spoken.set(text, { text, language: language === 'zh' && isJapanese ? 'ja' : language });
      else if (isPinyin(text)) {
        // Voices cannot read pinyin, so its characters are said, unless the deck gives them another reading too.
        const hasTwoReadings = cards.some(
          (card) => card[otherSide] === answer && card[side] !== text && isPinyin(card[side]),
        );
        if (HAN.test(answer) && !hasTwoReadings) spoken.set(text, { text: answer, language: 'zh' });
      } else if (LATIN.test(text)) spoken.set(text, { text, language: latin === 'pinyin' ? 'en' : latin });
      else if (/\d/.test(text)) spoken.set(text, { text });
    }
  }
  return spoken;
}
