import type { CHAPTER_TUNES } from './chapter-tunes.ts';
import { fadeOut, musicBus, playNotes, speakerOf } from './mixer.ts';
import { notesOfSound, type Phrase, type SoundName } from './sounds.ts';
import { barSeconds, CLASSIC, notesOfBar, type Tune } from './tune.ts';

export type TuneId = 'classic' | keyof typeof CHAPTER_TUNES;

interface AudioSwitches {
  readonly music: boolean;
  readonly effects: boolean;
}

const LOOKAHEAD_SECONDS = 0.6;

let switches: AudioSwitches = { music: false, effects: false };
let speaker: AudioNode | undefined;
let stopMusic: (() => void) | undefined;
let tune = CLASSIC;
let wantedTune: TuneId = 'classic';

/** Schedules each bar a little ahead on the audio clock, which keeps time even when the page is busy. */
function startMusic(out: AudioNode): () => void {
  const { context } = out;
  const bus = musicBus(out);
  let bar = 0;
  let start = 0;
  const timer = setInterval(() => {
    if (start > context.currentTime + LOOKAHEAD_SECONDS) return;
    start = Math.max(start, context.currentTime + 0.05);
    playNotes(bus, notesOfBar(tune, bar++, start));
    start += barSeconds(tune);
  }, 250);
  return () => {
    clearInterval(timer);
    fadeOut(bus, context.currentTime);
  };
}

function followSwitches(): void {
  if (switches.music && speaker && !document.hidden) {
    stopMusic ??= startMusic(speaker);
  } else {
    stopMusic?.();
    stopMusic = undefined;
  }
}

export function setAudio(next: AudioSwitches): void {
  switches = next;
  followSwitches();
}

function changeTune(id: TuneId, next: Tune): void {
  if (id !== wantedTune || next === tune) return;
  tune = next;
  stopMusic?.();
  stopMusic = undefined;
  followSwitches();
}

/** The tune that is playing goes on until the new one has loaded, or if it cannot be. */
export function setTune(id: TuneId): void {
  wantedTune = id;
  if (id === 'classic') changeTune(id, CLASSIC);
  else
    import('./chapter-tunes.ts').then(
      ({ CHAPTER_TUNES }) => changeTune(id, CHAPTER_TUNES[id]),
      () => {},
    );
}

/** `step` raises the pitch, as a streak does. */
export function playSound(sound: SoundName | Phrase, step = 0): void {
  if (switches.effects && speaker) playNotes(speaker, notesOfSound(sound, step, speaker.context.currentTime));
}

/** Browsers allow sound only after a gesture, and phones want another after a call or a switch of apps. */
export function startAudioOnFirstGesture(): void {
  let context: AudioContext | undefined;
  const wake = (): void => {
    if (!context) {
      context = new AudioContext();
      speaker = speakerOf(context);
      followSwitches();
    }
    if (context.state !== 'running') void context.resume();
  };
  for (const gesture of ['pointerup', 'keydown', 'click']) addEventListener(gesture, wake, { capture: true });
  document.addEventListener('visibilitychange', followSwitches);
}
