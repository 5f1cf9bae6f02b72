// The instruments that all music and effects are made of.

export interface Note {
  /** As in MIDI: 60 is middle C. */
  readonly pitch: number;
  /** Seconds on the audio clock. */
  readonly at: number;
  readonly seconds: number;
  readonly volume: number;
}

export type Instrument = (out: AudioNode, note: Note) => void;

function frequencyOf(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

function envelope(out: AudioNode, { at, seconds, volume }: Note, attack: number): GainNode {
  const node = new GainNode(out.context, { gain: 0 });
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(volume, at + attack);
  node.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  node.connect(out);
  return node;
}

function sound(out: AudioNode, note: Note, type: OscillatorType, attack = 0.004): OscillatorNode {
  const oscillator = new OscillatorNode(out.context, { type, frequency: frequencyOf(note.pitch) });
  oscillator.connect(envelope(out, note, attack));
  oscillator.start(note.at);
  oscillator.stop(note.at + note.seconds);
  return oscillator;
}

/** Like a marimba: a round tone under an overtone, two octaves up, that dies at once. */
export const mallet: Instrument = (out, note) => {
  sound(out, note, 'sine');
  sound(out, { ...note, pitch: note.pitch + 24, seconds: note.seconds / 5, volume: note.volume / 4 }, 'sine');
};

/** Like a zither: a bright string that mellows as it rings. */
export const string: Instrument = (out, note) => {
  sound(out, note, 'triangle', 0.008);
  sound(out, { ...note, pitch: note.pitch + 12, seconds: note.seconds / 2, volume: note.volume / 3 }, 'sine');
};

/** A soft tone that swells. */
export const hum: Instrument = (out, note) => sound(out, note, 'sine', note.seconds / 6);

/** Like a small bell, whose overtone is out of tune. */
export const bell: Instrument = (out, note) => {
  sound(out, note, 'sine');
  sound(
    out,
    { ...note, pitch: note.pitch + 17.6, seconds: note.seconds / 2, volume: note.volume / 5 },
    'sine',
  );
};

/** A drop of water, which slides up to its pitch. */
export const drop: Instrument = (out, note) => {
  sound(out, note, 'sine')
    .detune.setValueAtTime(-900, note.at)
    .linearRampToValueAtTime(0, note.at + 0.05);
};

/** A blow on wood or stone: noise, coloured by the pitch. */
export const knock: Instrument = (out, note) => {
  const { context } = out;
  const buffer = context.createBuffer(1, note.seconds * context.sampleRate, context.sampleRate);
  buffer.getChannelData(0).forEach((_, index, samples) => {
    samples[index] = Math.random() * 8 - 4;
  });
  const noise = new AudioBufferSourceNode(context, { buffer });
  noise
    .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: frequencyOf(note.pitch), Q: 3 }))
    .connect(envelope(out, note, 0.002));
  noise.start(note.at);
};
