import { countTiles, layoutBoard } from '../src/engine/board.ts';
import { boardOf, JOURNEY } from '../tests/support/journey.ts';
import { playLevel } from './level-player.ts';
import { percentile, report } from './report.ts';

const PLAYS = 200;
/** Par as a multiple of the player's median time, by chapter: children start the journey, and experts end it. */
const PAR_SLACK = [2.2, 1.8, 1.6, 1.5, 1.4, 1.3, 1.2, 1.1];
/** Among the dealt levels, those at these places in a chapter are a breather, and the others each take longer. */
const WAVE_STARTS = [1, 6, 11];

function measureLevel(level) {
  let slowestDeal = 0;
  const plays = Array.from({ length: PLAYS }, (_, index) => {
    const seed = `${level.number} ${index}`;
    const start = performance.now();
    const board = boardOf(level, `deal ${seed}`);
    slowestDeal = Math.max(slowestDeal, performance.now() - start);
    return playLevel(level, board, `play ${seed}`);
  });
  const wins = plays.filter((play) => play.cleared);
  const times = wins.map((play) => play.seconds);
  return {
    level,
    slowestDeal,
    cleared: (100 * wins.length) / PLAYS,
    unshuffled: (100 * wins.filter((play) => play.shuffles === 0).length) / PLAYS,
    seconds: percentile(times, 0.5),
  };
}

function printLine(name, figures) {
  console.log(`  ${name.padEnd(28)}${figures.map((figure) => String(figure).padStart(12)).join('')}`);
}

function printLevel({ level, cleared, unshuffled, seconds, slowestDeal }) {
  const fairPar = 5 * Math.ceil((seconds * PAR_SLACK[level.chapter - 1]) / 5) + 5;
  const times = level.puzzle
    ? ['', '', '', '']
    : [`${unshuffled.toFixed(0)}%`, seconds.toFixed(0), fairPar, level.parSeconds];
  const pairs = countTiles(layoutBoard(level.layout)) / 2;
  printLine(`${level.number} ${level.name.en}`, [
    pairs,
    `${cleared.toFixed(0)}%`,
    ...times,
    slowestDeal.toFixed(1),
  ]);
}

export function measure() {
  printLine('level', ['pairs', 'cleared', 'no shuffle', 'median s', 'fair par', 'par', 'deal ms']);
  const results = JOURNEY.map(measureLevel);
  results.forEach(printLevel);
  const dealt = results.filter(({ level }) => !level.board);
  const offCurve = dealt.filter(
    ({ level, seconds }, index) =>
      index > 0 && WAVE_STARTS.includes(level.place) !== seconds < dealt[index - 1].seconds,
  );
  const names = offCurve.map(({ level }) => ` ${level.number}`).join('');
  report(`levels that break their wave${names}`, offCurve.length, '', { atMost: 0 });
  report('slowest deal', Math.max(...results.map((result) => result.slowestDeal)), 'ms', { atMost: 100 });
}
