import { playBots } from '../tests/support/matches.ts';
import { report } from './report.ts';

const MATCHES = 1000;

/** The percentage of matches that each entry of `levels` wins; with `rotate`, from every seat in turn. */
function winRates(levels, items, rotate) {
  const wins = levels.map(() => 0);
  for (let match = 0; match < MATCHES; match++) {
    const entryAt = (seat) => (seat + (rotate ? match : 0)) % levels.length;
    const { standings } = playBots(
      levels.map((_, seat) => levels[entryAt(seat)]),
      { items },
      `bench ${match}`,
    ).match;
    for (const [seat, { outcome }] of standings.entries()) wins[entryAt(seat)] += Number(outcome === 'won');
  }
  return wins.map((count) => (100 * count) / MATCHES);
}

export function measure() {
  for (const items of [false, true]) {
    const kind = items ? 'with items' : 'without items';
    const bySeat = winRates(new Array(4).fill('normal'), items, false);
    for (const [seat, rate] of bySeat.entries())
      report(`${kind}: seat ${seat + 1} of four normal bots wins`, rate, '%');
    // With three degrees of freedom, fair seats pass 7.81 one time in twenty.
    const chiSquare = bySeat.reduce((sum, rate) => sum + (rate - 25) ** 2 / 25, 0) * (MATCHES / 100);
    report('  χ² against equal seats', chiSquare, '', { atMost: 7.81 });
    for (const pair of [
      ['hard', 'normal'],
      ['normal', 'easy'],
    ]) {
      report(
        `${kind}: ${pair.join(' beats ')}`,
        winRates(pair, items, true)[0],
        '%',
        items ? { atLeast: 70 } : {},
      );
    }
  }
}
