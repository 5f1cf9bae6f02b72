// Runs in the browser. Renders sound offline, and measures it. Levels are in decibels below full scale.
const RATE = 48_000;

/** The two filters by which ITU-R BS.1770 weights loudness at 48 kHz, each as its numerator and denominator. */
const K_WEIGHTING = [
  [
    [1.53512485958697, -2.69169618940638, 1.19839281085285],
    [1, -1.69065929318241, 0.73248077421585],
  ],
  [
    [1, -2, 1],
    [1, -1.99004745483398, 0.99007225036621],
  ],
];
/** A phone's speaker gives little below this. */
const PHONE_HZ = 300;
/** No note is as high as this, but a break in a waveform has every frequency. */
const CLICK_HZ = 16_000;
/** A click is a sample this many times the level round it. Noise, as in a knock, stays below that. */
const CLICK_CREST = 6;

const decibels = (amplitude) => 20 * Math.log10(Math.max(amplitude, 1e-6));

/** Returns a function that gives the root mean square of the samples from one index up to another. */
function levelsOf(samples) {
  const sums = new Float64Array(samples.length + 1);
  for (let at = 0; at < samples.length; at++) sums[at + 1] = sums[at] + samples[at] ** 2;
  return (from, to) => Math.sqrt((sums[to] - sums[from]) / (to - from));
}

/** In LUFS, over the loudest stretch of this many seconds. */
function loudness(weighted, seconds) {
  const level = levelsOf(weighted);
  const length = Math.round(seconds * RATE);
  let most = 0;
  for (let at = 0; at + length <= weighted.length; at += RATE / 100)
    most = Math.max(most, level(at, at + length));
  return decibels(most) - 0.691;
}

function loudestClick(highs) {
  const level = levelsOf(highs);
  const reach = RATE / 200;
  let most = 0;
  for (let at = reach; at < highs.length - reach; at++) {
    const size = Math.abs(highs[at]);
    if (size > most && size > CLICK_CREST * Math.max(level(at - reach, at), level(at, at + reach)))
      most = size;
  }
  return decibels(most);
}

/** `play` is given a context, and makes its sound within `seconds`. Loudness is taken over `loudSeconds`. */
export async function meter(seconds, loudSeconds, play) {
  const length = Math.ceil(seconds * RATE);
  const context = new OfflineAudioContext(1, length, RATE);
  play(context);
  const buffer = await context.startRendering();

  const filtering = new OfflineAudioContext(3, length, RATE);
  const highPass = (frequency, count) =>
    Array.from(
      { length: count },
      () => new BiquadFilterNode(filtering, { type: 'highpass', frequency, Q: -3 }),
    );
  const weighting = () => K_WEIGHTING.map((terms) => filtering.createIIRFilter(...terms));
  const source = new AudioBufferSourceNode(filtering, { buffer });
  const merger = new ChannelMergerNode(filtering, { numberOfInputs: 3 });
  [weighting(), [...weighting(), ...highPass(PHONE_HZ, 2)], highPass(CLICK_HZ, 4)].forEach(
    (filters, channel) => {
      filters.reduce((node, filter) => node.connect(filter), source).connect(merger, 0, channel);
    },
  );
  merger.connect(filtering.destination);
  source.start();
  const filtered = await filtering.startRendering();

  const samples = buffer.getChannelData(0);
  return {
    peak: decibels(samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)),
    clipped: samples.filter((sample) => Math.abs(sample) >= 1).length,
    loudness: loudness(filtered.getChannelData(0), loudSeconds),
    onPhone: loudness(filtered.getChannelData(1), loudSeconds),
    click: loudestClick(filtered.getChannelData(2)),
  };
}
