// Which names strangers may see.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import type { Person } from '../formats/players.ts';
import { cleanName } from '../formats/text.ts';
import type { NameFault } from '../protocol/api.ts';
import { generatedName } from './guest-names.ts';

/** Parts of real names in which the library finds a word. */
const REAL_NAMES = `anali analy anush assa assi asso assu babcock bich cockb cockr cummi dickens dicker dickin dicks fagan
  fu fuka fuku hancock hitchcock janus kshit peniston pornch riporn shita shite shiti shito shitu shitov`;
const CHINESE_CURSES =
  /傻[逼屄比b]|煞笔|[操草艹肏日干][你泥尼][妈媽马娘]|[他你][妈媽]的|妈[逼屄]|[肏屄婊]|鸡巴|贱人|色情|去死/;

/** Endings that are also words or surnames count only in their plain form, so that Mr. Co and J.Li are names. */
const LINK = new RegExp(
  [
    /:\/\/|www\.|\w\.\w+\/|\w@\w+\./,
    /[a-z\d] ?([.。点]| dot ) ?(com|net|org|cn|io|cc|gg|tv|xyz|top|vip|app|info|site|club|ru)\b/,
    /[a-z\d]{3}[.。](me|co|uk|us|eu|de|fr|jp|kr|hk|tw|sg|ly|to|ai|im|in|fm|sh|ws|tk|ml|pw)\b/,
    /[a-z\d][.。](biz|pro|dev|fun|win|icu|edu|gov|link|live|chat|shop|store|online|space|games?)\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
const CONTACT = /微信|[v薇]信|加[微vq]|(qq|vx|wx)[\d号]|wechat|whatsapp|telegram|discord|snapchat|instagram/;
const DIGITS = /[\p{Nd}〇零一二三四五六七八九]{5}/u;
const STAFF_WORD = /^((ro)?bot|admin|administrator|mod|moderator|staff|official|system|support|gm)$/;
const STAFF_IN_CHINESE = /[机機]器人|管理[员員]|客服|官方|系[统統]|版主|站[长長]/;

const english = englishDataset.build();
const englishCurses = new RegExpMatcher({
  ...english,
  ...englishRecommendedTransformers,
  whitelistedTerms: [...(english.whitelistedTerms ?? []), ...REAL_NAMES.split(/\s+/)],
});

/** As it looks: without accents, and without whatever takes up no room. */
function plain(text: string): string {
  return cleanName(text)
    .normalize('NFD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .normalize('NFC');
}

function squeezed(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** Every run of whole words, joined up. So "f u ck" is found, and nothing is found across "Chris Hitt". */
function joinedWords(name: string): string[] {
  const words = name.toLowerCase().match(/\p{Script=Latin}+/gu) ?? [];
  return words.flatMap((_, from) =>
    words.slice(from).map((_, more) => words.slice(from, from + more + 1).join('')),
  );
}

function isEnglishCurse(word: string): boolean {
  const isWhole = ({ startIndex, endIndex }: { startIndex: number; endIndex: number }): boolean =>
    startIndex === 0 && /^(k|e|s|e[rd]s?|k?ing?|k?ers?)?$/.test(word.slice(endIndex + 1));
  return englishCurses.getAllMatches(word).some(isWhole);
}

export class NameRules {
  private readonly blockedWords: readonly string[];

  /** `blockedWords` are the host's own, and are looked for anywhere in a name. */
  constructor(blockedWords: readonly string[]) {
    this.blockedWords = blockedWords.map((word) => squeezed(plain(word))).filter(Boolean);
  }

  /** A stored name that breaks the rules is kept, and strangers see a generated one. */
  publicName(player: Omit<Person, 'rating'>): string {
    return this.faultOf(player.name) ? generatedName(player) : player.name;
  }

  /** No stranger sees it, so a pupil's number is welcome. */
  faultInClass(typed: string): NameFault | null {
    return this.faultOf(plain(typed).replace(/\d[\d -]{3,}\d/g, '0'));
  }

  faultOf(typed: string): NameFault | null {
    const name = plain(typed);
    const letters = squeezed(name);
    // Ana with an initial spells nothing.
    const words = joinedWords(name.replace(/\bana l/i, 'ana'));
    const humps = name.replace(/(?<=\p{Ll})\p{Lu}/gu, ' $&');
    if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(name)) return 'name-blank';
    if (LINK.test(name.toLowerCase()) || CONTACT.test(letters)) return 'name-link';
    if (DIGITS.test(letters)) return 'name-digits';
    if (STAFF_IN_CHINESE.test(letters) || joinedWords(humps).some((word) => STAFF_WORD.test(word)))
      return 'name-reserved';
    const blocked =
      this.blockedWords.some((word) => letters.includes(word)) ||
      CHINESE_CURSES.test(letters) ||
      englishCurses.hasMatch(name) ||
      words.some(isEnglishCurse);
    return blocked ? 'name-word' : null;
  }
}
