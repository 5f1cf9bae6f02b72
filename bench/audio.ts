// Renders each tune and effect to samples in Chromium, and checks their peaks, clicks and loudness.
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { artPlugins } from '../build/art.ts';
import { launchOptions } from '../scripts/find-browser.js';
import { report } from './report.ts';

/** These come with every press or many times a second, and are meant to be fainter than the rest. */
const FAINT = ['tap', 'select', 'deselect', 'tick', 'count'];

async function meterInBrowser() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    plugins: artPlugins(),
    build: { write: false, lib: { entry: 'bench/audio/sounds.ts', formats: ['iife'], name: 'sounds' } },
  });
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage();
    await page.evaluate(output[0].code);
    return await page.evaluate('meterAll()');
  } finally {
    await browser.close();
  }
}

function printTable(sounds) {
  const line = (name, cells) =>
    console.log(`  ${name.padEnd(18)}${cells.map((cell) => cell.padStart(12)).join('')}`);
  line('', ['peak dBFS', 'LUFS', 'on a phone', 'click dBFS']);
  for (const [name, { peak, loudness, onPhone, click }] of Object.entries(sounds))
    line(
      name,
      [peak, loudness, onPhone, click].map((level) => level.toFixed(1)),
    );
}

export async function measure() {
  const { control, tunes, effects, pileUp } = await meterInBrowser();
  if (Math.abs(control.loudness + 3.01) > 0.1 || control.click < -20)
    throw new Error(`The meter misreads its control tone: ${JSON.stringify(control)}`);
  const all = { ...tunes, ...effects, 'all at once': pileUp };
  printTable(all);

  const each = (sounds, figure) => Object.values(sounds).map((sound) => sound[figure]);
  const spread = (levels) => Math.max(...levels) - Math.min(...levels);
  const plain = Object.entries(effects).flatMap(([name, effect]) => (FAINT.includes(name) ? [] : effect));
  const music = Math.max(...each(tunes, 'loudness'));
  const lostOnPhone = Object.values(all).map(({ loudness, onPhone }) => loudness - onPhone);
  report('highest peak of one sound', Math.max(...each({ ...tunes, ...effects }, 'peak')), 'dB', {
    atMost: -3,
  });
  report('highest peak of all at once', pileUp.peak, 'dB', { atMost: -1 });
  report('clipped samples, at most', Math.max(...each(all, 'clipped')), '', { atMost: 0 });
  report('loudest click', Math.max(...each(all, 'click')), 'dB', { atMost: -50 });
  report('from the quietest tune to the loudest', spread(each(tunes, 'loudness')), 'LU', { atMost: 2 });
  report(
    'from the quietest effect to the loudest, without the faint ones',
    spread(each(plain, 'loudness')),
    'LU',
    { atMost: 8 },
  );
  report(
    'the quietest of those, above the loudest tune',
    Math.min(...each(plain, 'loudness')) - music,
    'LU',
    { atLeast: 0 },
  );
  report('the most that a sound loses on a phone’s speaker', Math.max(...lostOnPhone), 'LU', { atMost: 6 });
}
