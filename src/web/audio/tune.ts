// The background tune, in the five-note scale on C, which every sound effect shares.
import { hum, type Instrument, mallet, type Note, string } from './synth.ts';

const BEAT_SECONDS = 0.34;
const BEATS_IN_BAR = 8;
export const BAR_SECONDS = BEAT_SECONDS * BEATS_IN_BAR;

/** Numbered notation: 1 is C, `-` holds and `.` rests; `a` and `b` are 5 and 6 below, `h` to `j` 1 to 3 above. */
const PITCHES: Record<string, number | undefined> = {
  a: 67,
  b: 69,
  1: 72,
  2: 74,
  3: 76,
  5: 79,
  6: 81,
  h: 84,
  i: 86,
  j: 88,
};
const CHORDS = {
  C: [48, 55, 62, 64],
  A: [45, 52, 60, 64],
  F: [41, 53, 57, 60],
  G: [43, 50, 57, 62],
  D: [50, 57, 60, 64],
};

type Bar = readonly [chord: keyof typeof CHORDS, melody: string];

// biome-ignore format: four bars to a line
const BARS: readonly Bar[] = [
  ['C', '3-356-53'], ['A', '2-31b---'], ['F', '1-123-65'], ['G', '3-212---'],
  ['C', '3-356-h6'], ['A', '5-653---'], ['D', '2-353-2b'], ['C', '1-----..'],
  ['F', '6-6hi-h6'], ['C', '5-356---'], ['D', 'h-65-32-'], ['G', '3-565---'],
  ['F', '6-hij-ih'], ['A', '6-h53---'], ['G', '2-532-b2'], ['C', '1-----..'],
  ['A', '....3-b-'], ['F', '....1-2-'], ['C', '....5-3-'], ['G', '2-----a-'],
];

/** The chord's notes in the order in which they ripple; −1 rests. */
const RIPPLE = [0, -1, 1, 2, 3, -1, 2, -1];

/** The notes of one bar, counted without end, that starts at `start`. Every second round changes instrument. */
export function notesOfBar(index: number, start: number): [Instrument, Note][] {
  const [chord, melody] = BARS[index % BARS.length];
  const lead = Math.floor(index / BARS.length) % 2 ? mallet : string;
  const notes: [Instrument, Note][] = [
    [hum, { pitch: CHORDS[chord][0], at: start, seconds: BAR_SECONDS * 1.5, volume: 0.2 }],
  ];
  for (let beat = 0; beat < BEATS_IN_BAR; beat++) {
    const at = start + beat * BEAT_SECONDS;
    const pitch = PITCHES[melody[beat]];
    const held = melody.slice(beat + 1).search(/[^-]|$/);
    if (pitch) notes.push([lead, { pitch, at, seconds: 1.2 + held * BEAT_SECONDS * 1.5, volume: 0.24 }]);
    if (RIPPLE[beat] >= 0)
      notes.push([mallet, { pitch: CHORDS[chord][RIPPLE[beat]] + 12, at, seconds: 1.1, volume: 0.09 }]);
  }
  return notes;
}
