import { LEVEL_COUNT } from '../src/content/journey/level.ts';
import { roadLevel, WAVE_LENGTH } from '../src/content/journey/road/index.ts';
import { traitsOf, usualSeconds } from '../src/content/journey/road/par.ts';
import { boardOf } from '../tests/support/journey.ts';
import { playLevel } from './level-player.ts';
import { percentile, report } from './report.ts';

const LEVELS = 2000;
const PLAYS = 20;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function timed(work) {
  const start = performance.now();
  return [work(), performance.now() - start];
}

function measureLevel(number) {
  const [level, making] = timed(() => roadLevel(number));
  const plays = Array.from({ length: PLAYS }, (_, index) => {
    const [board, dealing] = timed(() => boardOf(level, `deal ${number} ${index}`));
    return { ...playLevel(level, board, `play ${number} ${index}`), dealing };
  });
  const wins = plays.filter((play) => play.cleared);
  const share = (some) => (100 * some.length) / PLAYS;
  return {
    level,
    slowest: making + Math.max(...plays.map((play) => play.dealing)),
    cleared: share(wins),
    unshuffled: share(wins.filter((play) => play.shuffles === 0)),
    withinPar: share(wins.filter((play) => play.seconds <= level.parSeconds)),
    seconds: percentile(
      wins.map((play) => play.seconds),
      0.5,
    ),
  };
}

/** The weights with which `rows` best predict `targets`, by least squares (Gauss–Jordan on the normal equations). */
function fit(rows, targets) {
  const full = rows.map((row, index) => [...row, targets[index]]);
  const sums = rows[0].map((_, i) => full[0].map((_, j) => mean(full.map((row) => row[i] * row[j]))));
  for (const [i, pivot] of sums.entries()) {
    for (const other of sums.filter((row) => row !== pivot)) {
      const factor = other[i] / pivot[i];
      for (const j of other.keys()) other[j] -= factor * pivot[j];
    }
  }
  return sums.map((row, i) => row.at(-1) / row[i]);
}

function reportRepeats(results) {
  const lastSeen = new Map();
  const gaps = results.flatMap(({ level }, index) => {
    const before = lastSeen.get(level.layout.join());
    lastSeen.set(level.layout.join(), index);
    return before === undefined ? [] : index - before;
  });
  const distinct = new Set(results.map(({ level }) => `${level.layout} ${level.gravity}`));
  report('layouts that repeat an earlier one', gaps.length, '');
  report('of those, with the same gravity too', LEVELS - distinct.size, '');
  report('of those, within 50 levels of it', gaps.filter((gap) => gap <= 50).length, '');
}

export function measure() {
  const results = Array.from({ length: LEVELS }, (_, index) => measureLevel(LEVEL_COUNT + 1 + index));
  const steps = Array.from({ length: WAVE_LENGTH }, (_, step) => {
    const column = (name) =>
      results.filter((_, index) => index % WAVE_LENGTH === step).map((each) => each[name]);
    return {
      'cleared %': Number(mean(column('cleared')).toFixed(1)),
      'on the worst level %': Math.min(...column('cleared')),
      'no shuffle %': Math.round(mean(column('unshuffled'))),
      'within par %': Math.round(mean(column('withinPar'))),
      'median s': Math.round(percentile(column('seconds'), 0.5)),
    };
  });
  console.table(Object.fromEntries(steps.map((row, step) => [`level ${step + 1} of a wave`, row])));
  report('slowest level to make and deal', Math.max(...results.map((each) => each.slowest)), 'ms', {
    atMost: 100,
  });
  reportRepeats(results);
  const errors = results.map(({ level, seconds }) => 100 * Math.abs(usualSeconds(level) / seconds - 1));
  report("error of par's formula, median", percentile(errors, 0.5), '%');
  report("error of par's formula, 99th percentile", percentile(errors, 0.99), '%');
  const weights = fit(
    results.map(({ level }) => traitsOf(level)),
    results.map(({ seconds }) => Math.log(seconds)),
  );
  console.log(`  the weights that fit best: ${weights.map((weight) => weight.toFixed(3)).join(', ')}`);
}
