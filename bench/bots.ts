import { raceOf } from '../src/game/ladder.ts';
import { RIVAL_IDS, RIVALS } from '../src/game/match/rivals.ts';
import { playBots } from '../tests/support/matches.ts';
import { childWins, measuredPace } from '../tests/support/rivals.ts';
import { report } from './report.ts';

const MATCHES = 1000;
const MATCHES_A_RUNG = 200;

/** The percentage of matches that each entry of `rivals` wins; with `rotate`, from every seat in turn. */
function winRates(rivals, options, matches, rotate) {
  const wins = rivals.map(() => 0);
  for (let match = 0; match < matches; match++) {
    const entryAt = (seat) => (seat + (rotate ? match : 0)) % rivals.length;
    const { standings } = playBots(
      rivals.map((_, seat) => rivals[entryAt(seat)]),
      options,
      `bench ${match}`,
    ).match;
    for (const [seat, { outcome }] of standings.entries()) wins[entryAt(seat)] += Number(outcome === 'won');
  }
  return wins.map((count) => (100 * count) / matches);
}

function seats() {
  for (const items of [false, true]) {
    const bySeat = winRates(new Array(4).fill('chick'), { items }, MATCHES, false);
    for (const [seat, rate] of bySeat.entries())
      report(`${items ? 'with' : 'without'} items: seat ${seat + 1} of four equal bots wins`, rate, '%');
    // With three degrees of freedom, fair seats pass 7.81 one time in twenty.
    const chiSquare = bySeat.reduce((sum, rate) => sum + (rate - 25) ** 2 / 25, 0) * (MATCHES / 100);
    report('  χ² against equal seats', chiSquare, '', { atMost: 7.81 });
  }
}

function ladder() {
  for (const [index, rival] of RIVAL_IDS.entries()) {
    const pace = measuredPace(rival, raceOf(rival), MATCHES_A_RUNG) / 1000;
    report(`${index + 1}. ${rival}, said to take ${RIVALS[rival].paceMs / 1000} s a pair, takes`, pace, 's');
    const below = RIVAL_IDS[index - 1];
    if (!below) continue;
    const races = { 'its own race': raceOf(rival), '7×12': {}, '7×12 with items': { items: true } };
    for (const [name, options] of Object.entries(races)) {
      const [rate] = winRates([rival, below], options, MATCHES_A_RUNG, true);
      report(`  beats the ${below} on ${name}`, rate, '%', { atLeast: 60 });
    }
  }
}

function child() {
  for (const seconds of [6, 10, 15]) {
    const races = Array.from({ length: MATCHES }, (_, race) => childWins('snail', seconds * 1000, `${race}`));
    const rate = (100 * races.filter(Boolean).length) / MATCHES;
    report(`a child who takes ${seconds} s a pair beats the snail`, rate, '%');
  }
}

export const PARTS = { ladder, child, seats };

export function measure() {
  for (const part of Object.values(PARTS)) part();
}
