// Reads a deck's cards aloud with the device's own voices.
import { signal } from '@preact/signals';
import type { Card } from '../../content/decks/deck.ts';
import { type Spoken, spokenFaces } from '../../content/decks/spoken.ts';

/** Android's web view, in which WeChat shows pages, has no speech at all. */
export const canSpeak: boolean = 'speechSynthesis' in globalThis;

/** Browsers list their voices some time after they are first asked. */
const voices = signal<readonly SpeechSynthesisVoice[]>([]);

/** The other codes that voices go by. Cantonese is left out, since it would misread a Mandarin lesson. */
const VOICE_CODES: Record<string, RegExp> = { zh: /^(zh(?!.*(hk|mo|yue))|cmn)/i, he: /^(he|iw)(?![a-z])/i };
/** Apple lists joke voices beside its ordinary ones, and marks them in no way, so these are asked for by name. */
const ORDINARY_VOICES = /^(Samantha|Daniel|Ting-?ting|婷婷)/i;

/** A voice on the device comes first: it needs no network, and sends the cards to nobody. */
function meritOf({ localService, default: isDefault, name, lang }: SpeechSynthesisVoice): number {
  const marks = [localService, ORDINARY_VOICES.test(name), /[-_](CN|US|GB)/.test(lang), isDefault];
  return marks.reduce((merit, mark) => 2 * merit + Number(mark), 0);
}

function voiceFor(code: string): SpeechSynthesisVoice | undefined {
  const fits = VOICE_CODES[code] ?? new RegExp(`^${code}(?![a-z])`, 'i');
  return voices.value
    .filter(({ lang }) => fits.test(lang))
    .sort((one, other) => meritOf(other) - meritOf(one))[0];
}

const known = new WeakMap<readonly Card[], Map<string, Spoken>>();

function spokenFacesOf(deck: readonly Card[]): Map<string, Spoken> {
  const spoken = known.get(deck) ?? spokenFaces(deck);
  known.set(deck, spoken);
  return spoken;
}

/** The codes of the deck's languages, divided by whether this device has a voice for them. */
export function languagesOf(
  deck: readonly Card[],
  pageLanguage: string,
): { voiced: string[]; voiceless: string[] } {
  const codes = [...new Set([...spokenFacesOf(deck).values()].map((face) => face.language ?? pageLanguage))];
  return { voiced: codes.filter(voiceFor), voiceless: codes.filter((code) => !voiceFor(code)) };
}

let latest: SpeechSynthesisUtterance | undefined;
let hasSpoken = false;

/** Says one face of the deck, and cuts short the one before, so that the voice never lags behind the player. */
export function speak(face: string, deck: readonly Card[], pageLanguage: string): void {
  if (!canSpeak) return;
  const spoken = spokenFacesOf(deck).get(face);
  const voice = spoken && voiceFor(spoken.language ?? pageLanguage);
  if (!voice) return;
  latest = Object.assign(new SpeechSynthesisUtterance(spoken.text), { voice, lang: voice.lang });
  latest.onstart = () => {
    hasSpoken = true;
  };
  speechSynthesis.cancel();
  speechSynthesis.speak(latest);
}

function listVoices(): void {
  voices.value = speechSynthesis.getVoices();
}

if (canSpeak) {
  listVoices();
  // Safari before 16 has no `addEventListener` here.
  speechSynthesis.onvoiceschanged = listVoices;
  // A tile is picked as the finger lands, but iOS lets a page begin to speak only as a finger lifts.
  addEventListener('touchend', () => {
    if (latest && !hasSpoken && !speechSynthesis.speaking && !speechSynthesis.pending)
      speechSynthesis.speak(latest);
    latest = undefined;
  });
}
