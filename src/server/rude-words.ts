// The rude words that every server refuses in a name.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const CHINESE_CURSES =
  /傻[逼屄比b]|煞笔|[操草艹肏日干][你泥尼][妈媽马娘]|[他你][妈媽]的|妈[逼屄]|[肏屄婊]|鸡巴|贱人|色情|去死/;

/** Whole names that the library takes for a rude word, or for a misspelling of one. */
const REAL_NAMES = new Set(['abo', 'bich', 'cunting', 'fick', 'fock', 'fu', 'gengbang', 'gongbang']);
/** What may come before and after a rude word in a compound that is just as rude. */
const BEFORE = /^(mother|bull|dumb|jack|horse)?$/;
const AFTER = /^(holes?|heads?|face|sucker|you|off)?$/;

// The library's own exceptions are left out, since they are all for rude words found inside longer ones.
const { blacklistedTerms } = englishDataset.build();
const english = new RegExpMatcher({ blacklistedTerms, ...englishRecommendedTransformers });

/** English doubles a lone consonant before -ing, which is what tells its verbs from a name such as Shiting. */
function isInflection(word: string, ending: string): boolean {
  if (/^[a-z]?(ing?|ed|ers?)$/.test(ending)) return /[^aeiou]{2}(ing?|ed|ers?)$/.test(word);
  return /^e?s$/.test(ending) || (/^[a-z]y$/.test(ending) && word.at(-2) === word.at(-3));
}

/** The library finds a rude word in any disguise, but also inside other words. Here it must be all of `word`. */
export function isEnglishCurse(word: string): boolean {
  // With fewer letters, it is a number or a word of another script, which only looks like a disguise.
  if (REAL_NAMES.has(word) || !/[a-z].*[a-z]/.test(word)) return false;
  return english.getAllMatches(word).some((match) => {
    if (englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord === word) return true;
    const [before, after] = [word.slice(0, match.startIndex), word.slice(match.endIndex + 1)];
    return BEFORE.test(before) && (AFTER.test(after) || isInflection(word, after));
  });
}

/** Chinese has no spaces between words, so this list has only words that no name contains. */
export function hasChineseCurse(letters: string): boolean {
  return CHINESE_CURSES.test(letters);
}
