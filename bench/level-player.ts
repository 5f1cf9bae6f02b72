// A model of an adult who takes whichever pair they see first, and never plans.
import { cellAt, countTiles, distance } from '../src/engine/board.ts';
import { rescue } from '../src/engine/deal.ts';
import { gravityAfter, removePair } from '../src/engine/gravity.ts';
import { openPairs } from '../src/engine/moves.ts';
import { seededRandom } from '../src/engine/random.ts';

const SHUFFLES = 3;
const SECONDS_BACK = 3;
const TAPS_SECONDS = 1;
const SLIDE_SECONDS = 0.3;
const SHUFFLE_SECONDS = 3;
/** Sets the pace: the campaign's easy board takes about two minutes. */
const SEARCH_SECONDS_PER_TILE = 0.15;

/** Each open pair is seen after a random wait, which grows with the tiles to scan and with the pair's span. */
function firstSeen(board, pairs, random) {
  const scan = SEARCH_SECONDS_PER_TILE * countTiles(board);
  return pairs
    .map((pair) => {
      const span = distance(cellAt(board, pair[0]), cellAt(board, pair[1]));
      return { pair, wait: -Math.log((random(1e6) + 1) / 1e6) * scan * (1 + span / 4) };
    })
    .reduce((first, other) => (other.wait < first.wait ? other : first));
}

export function playLevel({ gravity, puzzle, limitSeconds = Number.POSITIVE_INFINITY }, dealt, seed) {
  const random = seededRandom(seed);
  let board = dealt;
  let [taken, shuffles, seconds, clock] = [0, 0, 0, limitSeconds];
  const result = (cleared) => ({ cleared, shuffles, seconds });
  while (countTiles(board) > 0) {
    const gravities = gravityAfter(gravity, taken);
    const pairs = openPairs(board);
    if (pairs.length === 0) {
      if (puzzle || shuffles === SHUFFLES) return result(false);
      board = rescue(board, gravities, `${seed} ${shuffles++}`).board;
      seconds += SHUFFLE_SECONDS;
      clock -= SHUFFLE_SECONDS;
      continue;
    }
    const { pair, wait } = firstSeen(board, pairs, random);
    const spent = wait + TAPS_SECONDS + (gravities[0] === 'none' ? 0 : SLIDE_SECONDS);
    if (spent >= clock) return result(false);
    seconds += spent;
    clock = Math.min(limitSeconds, clock - spent + SECONDS_BACK);
    board = removePair(board, ...pair, gravities[0]);
    taken++;
  }
  return result(true);
}
