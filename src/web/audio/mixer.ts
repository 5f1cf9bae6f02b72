// The way from the instruments to the speaker. It takes any context, so that `bench/audio.ts` can measure it offline.
import type { Instrument, Note } from './synth.ts';

const MUSIC_VOLUME = 0.4;

/**
 * All sound goes through a limiter, which keeps a quick run of pairs over the music from clipping. The browser
 * adds 5 dB after a limiter with these settings, so that much is taken off before it.
 */
export function speakerOf(context: BaseAudioContext): AudioNode {
  const speaker = new GainNode(context, { gain: 0.55 });
  const limits = { threshold: -9, knee: 0, ratio: 20, attack: 0.001, release: 0.15 };
  speaker.connect(new DynamicsCompressorNode(context, limits)).connect(context.destination);
  return speaker;
}

/** Each tune that starts has a bus of its own, so that the notes that it has already scheduled can be faded out. */
export function musicBus(speaker: AudioNode): GainNode {
  const bus = new GainNode(speaker.context, { gain: MUSIC_VOLUME });
  bus.connect(speaker);
  return bus;
}

export function fadeOut(bus: GainNode, at: number): void {
  bus.gain.setTargetAtTime(0, at, 0.05);
}

export function playNotes(out: AudioNode, notes: readonly [Instrument, Note][]): void {
  for (const [instrument, note] of notes) instrument(out, note);
}
