// Runs in the browser. Plays everything that the game can play through the game's own mixer, into the meter.
import { ITEMS } from '../../src/game/match/items.ts';
import { CHAPTER_TUNES } from '../../src/web/audio/chapter-tunes.ts';
import { fadeOut, musicBus, playNotes, speakerOf } from '../../src/web/audio/mixer.ts';
import { CLIMB, notesOfSound, PHRASES } from '../../src/web/audio/sounds.ts';
import { barSeconds, CLASSIC, notesOfBar } from '../../src/web/audio/tune.ts';
import { ALARM, artOf } from '../../src/web/items/item-art.ts';
import { meter } from './meter.ts';

/** A new compressor takes a moment to settle, so nothing is played before this many seconds. */
const START = 0.5;
/** The standard's "momentary" loudness is taken over this many seconds. */
const MOMENT = 0.4;

const TUNES = { classic: CLASSIC, ...CHAPTER_TUNES };
const EFFECTS = {
  ...PHRASES,
  ...Object.fromEntries(
    ['pair', 'streak'].flatMap((name) =>
      [...CLIMB.keys()].slice(1).map((step) => [`${name}, step ${step}`, [name, step]]),
    ),
  ),
  ...Object.fromEntries(ITEMS.map((item) => [`item ${item}`, artOf(item).sound])),
  alarm: ALARM,
};

/** Each bar is scheduled shortly before it sounds, as in the game, since a graph of all the notes at once is slow. */
function playTune(speaker, tune, bars) {
  const { context } = speaker;
  const bus = musicBus(speaker);
  for (let bar = 0; bar < bars; bar++) {
    const start = START + bar * barSeconds(tune);
    context.suspend(start - 0.1).then(() => {
      playNotes(bus, notesOfBar(tune, bar, start));
      context.resume();
    });
  }
  return bus;
}

/** A tune is played once through by each of its lead instruments. */
function meterTune(tune) {
  const bars = tune.bars.split(/\s+/).length * tune.leads.length;
  const seconds = bars * barSeconds(tune);
  return meter(START + seconds + 4, seconds, (context) => playTune(speakerOf(context), tune, bars));
}

function meterEffect(effect) {
  const [sound, step] = typeof effect[0] === 'string' ? effect : [effect, 0];
  return meter(4, MOMENT, (context) => playNotes(speakerOf(context), notesOfSound(sound, step, START)));
}

/**
 * The most that can sound at once. Over the music, two players at one screen each take five pairs a second,
 * breaking crates and ice. Then come a milestone, a bomb, an attack and the finale, and the music is cut off.
 */
function playPileUp(context) {
  const speaker = speakerOf(context);
  const play = (sound, at, step = 0) => playNotes(speaker, notesOfSound(sound, step, START + at));
  fadeOut(playTune(speaker, CLASSIC, 2), START + 4);
  for (let pair = 0; pair <= 15; pair++)
    for (const sound of ['select', 'select', 'pair', 'pair', 'splinter', 'thaw'])
      play(sound, pair / 5, sound === 'pair' ? pair : 0);
  for (const sound of ['streak', artOf('bomb').sound, ALARM, 'finale']) play(sound, 3);
}

/** A full-scale tone of 997 Hz is −3.01 LUFS by the standard. It is cut off at a crest, which must be heard as a click. */
function playControl(context) {
  const tone = new OscillatorNode(context, { frequency: 997 });
  tone.connect(context.destination);
  tone.start(START);
  tone.stop(START + 1 + 0.25 / 997);
}

async function meterEach(table, meterOne) {
  const figures = {};
  for (const [name, entry] of Object.entries(table)) figures[name] = await meterOne(entry);
  return figures;
}

globalThis.meterAll = async () => ({
  control: await meter(2, MOMENT, playControl),
  tunes: await meterEach(TUNES, meterTune),
  effects: await meterEach(EFFECTS, meterEffect),
  pileUp: await meter(7, MOMENT, playPileUp),
});
