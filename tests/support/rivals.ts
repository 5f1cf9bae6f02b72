import { seededRandom } from '../../src/engine/random.ts';
import { dealLadderRace } from '../../src/game/ladder.ts';
import { seatAt } from '../../src/game/match/match.ts';
import { Referee } from '../../src/game/match/referee.ts';
import { takeablePairs } from '../../src/game/play.ts';
import { playBots } from './matches.ts';

/** A rival's time for a pair over whole boards. It plays beside the dragon, so that it has nobody to wait for. */
export function measuredPace(rival, options, matches) {
  let [ms, pairs] = [0, 0];
  for (let seed = 0; seed < matches; seed++) {
    const everyone = { ...options, format: 'everyone-finishes', items: false };
    const [player] = playBots([rival, 'dragon'], everyone, `pace ${seed}`).match.players;
    ms += player.reachedAt;
    pairs += player.pairs;
  }
  return ms / pairs;
}

/**
 * Races a rival on its own board with a model of a small child, who takes any open pair. A pair takes 2 s to tap,
 * and a random time to find, so that `paceMs` is the average and some pairs take three times as long.
 */
export function childWins(rival, paceMs, seed) {
  const random = seededRandom(seed);
  const referee = new Referee(dealLadderRace(rival, 0, false, seed), seed, { inPage: true });
  for (let now = 0; !referee.match.standings; ) {
    now += Math.round(2000 - (paceMs - 2000) * Math.log((random(1e6) + 1) / 1e6));
    referee.advance(now);
    const { play } = seatAt(referee.match, 0);
    const open = takeablePairs(play);
    const tiles = open[random(open.length)].map((cell) => play.tiles.cells[cell]);
    referee.accept(0, { type: 'take', tiles }, now);
  }
  return referee.match.standings[0].outcome === 'won';
}
