// Decides which names are refused. Only whole words count, since rude words are found inside many real names.
import type { Person } from '../formats/players.ts';
import { cleanName } from '../formats/text.ts';
import type { NameFault } from '../protocol/api.ts';
import { generatedName } from './guest-names.ts';
import { hasChineseCurse, isEnglishCurse } from './rude-words.ts';

/** Endings that are also words or surnames count only straight after a dot, so that Mr. Co and J.Li are names. */
const LINK = new RegExp(
  [
    /:\/\/|www\.|\w\.\w+\/|\w@\w+\./,
    /[a-z\d] ?([.。点]| dot ) ?(com|net|org|cn|io|cc|gg|tv|xyz|top|vip|app|info|site|club)\b/,
    /[a-z\d]{3}[.。](me|co|uk|us|eu|de|fr|jp|kr|hk|tw|sg|ru|ly|to|ai|im|in|fm|sh|ws|tk|ml|pw)\b/,
    /[a-z\d][.。](biz|pro|dev|fun|win|icu|edu|gov|link|live|chat|shop|store|online|space|games?)\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
const CHAT_APP = /^(wechat|whatsapp|telegram|discord|snapchat|instagram)$/;
const CONTACT_IN_CHINESE = /加?[微薇v]信号?|加[微vq]|(qq|vx|wx)[\d号]/;
const DIGITS = /[\p{Nd}〇零一二三四五六七八九]{5}/u;
const STAFF = /^((ro)?bot|admin|administrator|mod|moderator|staff|official|system|support|gm)$/;
/** 上官 is a surname. */
const STAFF_IN_CHINESE = /[机機]器人|管理[员員]|客服|(?<!上)官方|系[统統]|版主|站[长長]/;
const CHINESE_FULL_NAME = /(?<!\p{sc=Han} ?)(\p{sc=Han} ?){3}(?! ?\p{sc=Han})/gu;
/** Scripts that put spaces between words. In any other, the host's words are looked for anywhere in a name. */
const SPACED_SCRIPT = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]+$/u;

/** Gives the name as it looks: without accents, and without characters that take up no room. */
function plain(text: string): string {
  return cleanName(text)
    .normalize('NFD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .normalize('NFC');
}

function squeezed(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

function wordsOf(name: string): string[] {
  return name.toLowerCase().match(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]+/gu) ?? [];
}

/** Every word that a reader would see: "HardBot" has "bot", "b o t" is "bot", and "b0t" is one word. */
function readingsOf(name: string): string[] {
  const splitAtCapitals = name.replace(/(?<=\p{Ll})\p{Lu}/gu, ' $&');
  const spelledOut =
    wordsOf(name)
      .join(' ')
      .match(/(?<!\S)\S( \S){2,}(?!\S)/g) ?? [];
  const withSigns = name.toLowerCase().match(/[a-z\d@$*!]+/g) ?? [];
  return [
    ...new Set([...wordsOf(name), ...wordsOf(splitAtCapitals), ...spelledOut.map(squeezed), ...withSigns]),
  ];
}

/** Every run of whole words, joined up, so that a blocked phrase is found however it is spaced. */
function phrasesOf(name: string): string[] {
  const words = wordsOf(name);
  return words.flatMap((_, from) =>
    words.slice(from).map((_, more) => words.slice(from, from + more + 1).join('')),
  );
}

/** Chinese has no spaces. Three characters by themselves are taken for one word, a full name such as 李薇信. */
function hasChineseWord(name: string, word: RegExp): boolean {
  const unlessWhole = (three: string): string => (squeezed(three).replace(word, '') === '' ? three : '名');
  return word.test(squeezed(name.replace(CHINESE_FULL_NAME, unlessWhole)));
}

export class NameRules {
  private readonly blockedWords: ReadonlySet<string>;
  private readonly blockedAnywhere: readonly string[];

  /** `blockedWords` are those that the server's host has added. */
  constructor(blockedWords: readonly string[]) {
    const words = blockedWords.map((word) => squeezed(plain(word))).filter(Boolean);
    this.blockedWords = new Set(words);
    this.blockedAnywhere = words.filter((word) => !SPACED_SCRIPT.test(word));
  }

  /** A stored name that breaks the rules is kept, and strangers see a generated one in its place. */
  publicName(person: Omit<Person, 'rating'>): string {
    return this.faultOf(person.name) ? generatedName(person) : person.name;
  }

  /** No stranger sees a name in a class, and the teacher can change it. So only a blank or rude one is refused. */
  faultInClass(typed: string): NameFault | null {
    const name = plain(typed);
    if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(name)) return 'name-blank';
    const [words, letters] = [readingsOf(name), squeezed(name)];
    const blocked =
      [...words, ...phrasesOf(name)].some((word) => this.blockedWords.has(word)) ||
      this.blockedAnywhere.some((word) => letters.includes(word));
    return blocked || hasChineseCurse(letters) || words.some(isEnglishCurse) ? 'name-word' : null;
  }

  faultOf(typed: string): NameFault | null {
    const name = plain(typed);
    const words = readingsOf(name);
    const contact = hasChineseWord(name, CONTACT_IN_CHINESE) || words.some((word) => CHAT_APP.test(word));
    if (contact || LINK.test(name.toLowerCase())) return 'name-link';
    if (DIGITS.test(squeezed(name))) return 'name-digits';
    if (hasChineseWord(name, STAFF_IN_CHINESE) || words.some((word) => STAFF.test(word)))
      return 'name-reserved';
    return this.faultInClass(name);
  }
}
