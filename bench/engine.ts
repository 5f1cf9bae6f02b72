import { Bench } from 'tinybench';
import { applyMove, boardToRows, deal, listMoves, solve } from '../src/engine/index.ts';
import { GRAVITIES } from '../src/engine/types.ts';
import { readBoard } from '../src/game/dealing.ts';
import { replayGame } from '../src/game/game.ts';
import { DEFAULT_OPTIONS } from '../src/game/match/actions.ts';
import { dealDeckMatch, dealMatch } from '../src/game/match/deal.ts';
import { OBSTACLE_NODES } from '../src/game/match/referee.ts';
import { playCampaign } from '../tests/support/campaigns.ts';
import { referenceMoves } from '../tests/support/reference.ts';
import { percentile, report } from './report.ts';

/** Every position of one 8×18 game under each gravity. */
function positionsFromPlay() {
  return GRAVITIES.flatMap((gravity) => {
    let { board, solution } = deal({ rows: 8, cols: 18, kinds: 36, gravity, seed: 'bench' });
    return solution.map((move) => {
      const before = board;
      board = applyMove(board, move, gravity);
      return before;
    });
  });
}

function measureSolver() {
  const times = [];
  const solvedByGravity = GRAVITIES.map((gravity) => {
    let solved = 0;
    for (let seed = 0; seed < 200; seed++) {
      const { board } = deal({ rows: 9, cols: 16, kinds: 36, gravity, seed: `bench ${seed}` });
      const start = performance.now();
      if (solve(board, gravity).status === 'solved') solved++;
      times.push(performance.now() - start);
    }
    return solved / 2;
  });
  report('9×16 deals solved, under the worst gravity', Math.min(...solvedByGravity), '%', { atLeast: 99 });
  report('solving one, median', percentile(times, 0.5), 'ms');
  report('solving one, 99th percentile', percentile(times, 0.99), 'ms');
}

/** The longest jobs that a room does on the server's event loop. */
function measureRoomWork() {
  const slowest = (what, job) => {
    const times = Array.from({ length: 100 }, (_, seed) => {
      const start = performance.now();
      job(seed);
      return performance.now() - start;
    });
    report(`${what}, 99th percentile`, percentile(times, 0.99), 'ms');
  };
  const options = { ...DEFAULT_OPTIONS, size: 'expert', gravity: 'inward' };
  const boards = [];
  slowest('dealing the largest match', (seed) => {
    boards.push(readBoard(dealMatch(options, [], `${seed}`).logs[0]));
  });
  slowest('checking it after an obstacle', (seed) =>
    solve(boards[seed], 'inward', { maxNodes: OBSTACLE_NODES }),
  );
  const cards = Array.from({ length: 500 }, (_, card) => ({ front: `word ${card}`, back: `词${card}` }));
  slowest('dealing a class 500 cards', (seed) => dealDeckMatch(options, { name: '', cards }, [], `${seed}`));
}

export async function measure() {
  const boards = positionsFromPlay();
  const asRows = boards.map(boardToRows);
  const { record } = playCampaign('expert', 'bench');
  const bench = new Bench({ time: 1500, iterations: 5, warmupIterations: 2 })
    .add('listMoves', () => boards.map(listMoves))
    .add('reference', () => asRows.map(referenceMoves))
    .add('replay', () => replayGame(record));
  const [fast, slow, replay] = (await bench.run()).map(({ result }) => result.latency.p50);
  report('listMoves on an 8×18 position', (fast * 1000) / boards.length, 'µs');
  report('the plain reference', (slow * 1000) / boards.length, 'µs');
  report('listMoves against the reference', slow / fast, '×', { atLeast: 120 });
  report('checking a whole expert campaign’s record', replay, 'ms', { atMost: 20 });
  measureSolver();
  measureRoomWork();
}
