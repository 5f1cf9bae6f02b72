// How a tune is written and played. Every tune uses only the notes of C major, so that the sound effects are in
// key with all of them.
import { hum, type Instrument, mallet, type Note, string } from './synth.ts';

export interface Tune {
  readonly beatSeconds: number;
  /** These instruments take turns, each playing the melody once through. */
  readonly leads: readonly Instrument[];
  /** Semitones by which the melody lies above what is written. */
  readonly lift?: number;
  readonly backing: Instrument;
  /** For each beat of a bar, which of the chord's notes the backing plays; `.` rests. */
  readonly ripple: string;
  /**
   * Spaces separate the bars. A bar is its chord's letter, and then one sign for each beat in numbered notation,
   * where 1 is C. `-` holds the note before and `.` is a rest. `a` to `c` are 5 to 7 in the octave below, and
   * `h` to `j` are 1 to 3 in the octave above.
   */
  readonly bars: string;
}

const SIGNS = 'abc1234567hij';
const PITCHES = [67, 69, 71, 72, 74, 76, 77, 79, 81, 83, 84, 86, 88];
const CHORDS: Record<string, readonly number[]> = {
  C: [48, 55, 62, 64],
  D: [50, 57, 60, 64],
  E: [40, 52, 55, 59],
  F: [41, 53, 57, 60],
  G: [43, 50, 57, 62],
  A: [45, 52, 60, 64],
};

export const CLASSIC: Tune = {
  beatSeconds: 0.34,
  leads: [string, mallet],
  backing: mallet,
  ripple: '0.123.2.',
  bars: `C3-356-53 A2-31b--- F1-123-65 G3-212--- C3-356-h6 A5-653--- D2-353-2b C1-----..
         F6-6hi-h6 C5-356--- Dh-65-32- G3-565--- F6-hij-ih A6-h53--- G2-532-b2 C1-----..
         A....3-b- F....1-2- C....5-3- G2-----a-`,
};

export function barSeconds({ beatSeconds, ripple }: Tune): number {
  return beatSeconds * ripple.length;
}

/** The notes of the bar that begins at the time `start`. Bars are numbered on through every repeat of the tune. */
export function notesOfBar(tune: Tune, index: number, start: number): [Instrument, Note][] {
  const { beatSeconds, leads, lift = 0, backing, ripple } = tune;
  const bars = tune.bars.split(/\s+/);
  const bar = bars[index % bars.length];
  const chord = CHORDS[bar[0]];
  const melody = bar.slice(1);
  const lead = leads[Math.floor(index / bars.length) % leads.length];
  const notes: [Instrument, Note][] = [
    [hum, { pitch: chord[0], at: start, seconds: barSeconds(tune) * 1.5, volume: 0.2 }],
  ];
  for (let beat = 0; beat < ripple.length; beat++) {
    const at = start + beat * beatSeconds;
    const pitch = PITCHES[SIGNS.indexOf(melody[beat])];
    const held = melody.slice(beat + 1).search(/[^-]|$/);
    const seconds = (3.5 + held * 1.5) * beatSeconds;
    if (pitch) notes.push([lead, { pitch: pitch + lift, at, seconds, volume: 0.24 }]);
    if (ripple[beat] !== '.')
      notes.push([
        backing,
        { pitch: chord[Number(ripple[beat])] + 12, at, seconds: 3.2 * beatSeconds, volume: 0.09 },
      ]);
  }
  return notes;
}
