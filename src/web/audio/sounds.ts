import { bell, drop, hum, type Instrument, knock, mallet, type Note, string } from './synth.ts';

/** An instrument, the pitches that it plays in turn, the seconds between them, how long each rings, and how loud. */
export type Phrase = readonly [
  Instrument,
  pitches: readonly number[],
  gap: number,
  seconds: number,
  volume: number,
];

// biome-ignore format: a table
export const PHRASES = {
  tap: [mallet, [76], 0, 0.09, 0.2],
  select: [mallet, [79], 0, 0.16, 0.35],
  deselect: [mallet, [72], 0, 0.12, 0.25],
  pair: [mallet, [72, 79], 0.06, 0.55, 0.42],
  streak: [bell, [64, 67, 72, 76, 79], 0.06, 0.6, 0.25],
  refuse: [string, [67, 64], 0.1, 0.28, 0.45],
  hint: [mallet, [88, 91, 96], 0.07, 0.6, 0.2],
  shuffle: [string, [60, 67, 62, 69, 64, 72, 67, 74, 76], 0.045, 0.25, 0.22],
  pause: [hum, [76, 69], 0.1, 0.35, 0.3],
  resume: [hum, [69, 76], 0.1, 0.35, 0.3],
  tick: [mallet, [86], 0, 0.08, 0.28],
  start: [string, [67, 72, 76, 79], 0.08, 0.7, 0.25],
  cleared: [string, [72, 76, 79, 84, 81, 84, 88], 0.1, 1.1, 0.27],
  won: [string, [67, 72, 76, 79, 76, 79, 84, 88, 86, 88, 91, 96], 0.12, 1.5, 0.24],
  lost: [string, [76, 74, 69, 64, 57], 0.22, 1.3, 0.3],
  message: [mallet, [81, 86], 0.09, 0.3, 0.3],
  splinter: [knock, [72, 88, 79, 93, 84], 0.035, 0.16, 0.6],
  thaw: [drop, [96, 91, 93, 84], 0.065, 0.3, 0.2],
  thud: [knock, [72, 65], 0.015, 0.35, 1.2],
  star: [bell, [79, 84], 0.05, 0.9, 0.3],
  count: [mallet, [84], 0, 0.05, 0.12],
  finale: [bell, [60, 67, 72, 76, 79, 84, 88, 91, 96], 0.04, 1.4, 0.14],
} as const satisfies Record<string, Phrase>;

export type SoundName = keyof typeof PHRASES;

/** How many semitones a sound is raised at each step of a streak. The steps follow the tunes' scale. */
export const CLIMB = [0, 2, 7, 9, 12, 14];

export function notesOfSound(sound: SoundName | Phrase, step: number, start: number): [Instrument, Note][] {
  const [instrument, pitches, gap, seconds, volume] = typeof sound === 'string' ? PHRASES[sound] : sound;
  return pitches.map((pitch, index) => [
    instrument,
    { pitch: pitch + CLIMB[Math.min(step, CLIMB.length - 1)], at: start + index * gap, seconds, volume },
  ]);
}
