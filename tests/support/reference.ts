// The rules written the slow, obvious way, on plain rows, to check the engine against.
// Terrain is written into the rows: '#' and 'x' stand for themselves, and a tile under ice is minus its kind.

export function withTerrain(rows, terrain) {
  return rows.map((line, row) =>
    line.map((kind, col) => ({ '.': kind, '*': -kind })[terrain[row][col]] ?? terrain[row][col]),
  );
}

const isFree = (cell) => cell > 0;
const isFrozen = (cell) => cell < 0;

const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** Walks every route of up to three segments from `a`; gives the best that ends on `b`, or null. */
export function referenceLink(rows, a, b) {
  const kind = rows[a.row][a.col];
  if (!isFree(kind) || kind !== rows[b.row][b.col] || (a.row === b.row && a.col === b.col)) return null;
  let best = null;
  const walk = (fromRow, fromCol, segments, lengthSoFar, lastStep) => {
    for (const step of STEPS) {
      if (lastStep && Math.abs(step[0]) === Math.abs(lastStep[0])) continue;
      let [row, col, length] = [fromRow + step[0], fromCol + step[1], lengthSoFar + 1];
      while (row >= -1 && col >= -1 && row <= rows.length && col <= rows[0].length) {
        if (row === b.row && col === b.col) {
          const better =
            !best || segments < best.segments || (segments === best.segments && length < best.length);
          if (better) best = { segments, length };
        }
        if (rows[row]?.[col]) break;
        if (segments < 3) walk(row, col, segments + 1, length, step);
        row += step[0];
        col += step[1];
        length++;
      }
    }
  };
  walk(a.row, a.col, 1, 0, null);
  return best;
}

export function tilesOf(rows) {
  return rows.flatMap((line, row) =>
    line.flatMap((kind, col) => (isFree(kind) || isFrozen(kind) ? [{ row, col }] : [])),
  );
}

export function referenceMoves(rows) {
  const tiles = tilesOf(rows);
  return tiles.flatMap((a, index) =>
    tiles
      .slice(index + 1)
      .filter((b) => referenceLink(rows, a, b))
      .map((b) => [a, b]),
  );
}

/** Moves free tiles one step at a time, until none has an empty cell before it. */
function toStart(line) {
  const moved = [...line];
  for (let at = 1; at < moved.length; at++) {
    for (let to = at; isFree(moved[to]) && moved[to - 1] === 0; to--)
      [moved[to - 1], moved[to]] = [moved[to], 0];
  }
  return moved;
}
const toEnd = (line) => toStart(line.toReversed()).reverse();
const half = (list) => Math.ceil(list.length / 2);
const halves = (first, second) => (line) => [
  ...first(line.slice(0, half(line))),
  ...second(line.slice(half(line))),
];
const transpose = (rows) => rows[0].map((_, col) => rows.map((line) => line[col]));
const eachRow = (move) => (rows) => rows.map((line, index) => move(line, index < half(rows)));
const eachCol = (move) => (rows) => transpose(eachRow(move)(transpose(rows)));
const split = halves(toStart, toEnd);
const gather = halves(toEnd, toStart);

const SETTLE = {
  none: (rows) => rows,
  down: eachCol(toEnd),
  left: eachRow(toStart),
  'split-vertical': eachCol(split),
  'split-horizontal': eachRow(split),
  'gather-vertical': eachCol(gather),
  'gather-horizontal': eachRow(gather),
  'top-left-bottom-right': eachRow((line, top) => (top ? toStart(line) : toEnd(line))),
  'left-down-right-up': eachCol((line, left) => (left ? toEnd(line) : toStart(line))),
  outward: (rows) => eachCol(split)(eachRow(split)(rows)),
  inward: (rows) => eachCol(gather)(eachRow(gather)(rows)),
};

export function referenceApply(rows, move, gravity) {
  const next = rows.map((line) => [...line]);
  for (const { row, col } of move) {
    next[row][col] = 0;
    for (const [down, right] of STEPS) {
      const beside = next[row + down]?.[col + right];
      if (beside === 'x') next[row + down][col + right] = 0;
      if (isFrozen(beside)) next[row + down][col + right] = -beside;
    }
  }
  return SETTLE[gravity](next);
}

export function referenceClears(rows, moves, gravities) {
  const list = [gravities].flat();
  let now = rows;
  for (const [taken, move] of moves.entries()) {
    if (!referenceLink(now, move[0], move[1])) return false;
    now = referenceApply(now, move, list[taken % list.length]);
  }
  return tilesOf(now).length === 0;
}

/** The exact chance of clearing the board by taking any legal pair, each as likely as the others. */
export function referenceLuck(rows, gravities, known = new Map()) {
  if (tilesOf(rows).length === 0) return 1;
  const [now, ...later] = [gravities].flat();
  const key = `${rows} ${now} ${later}`;
  if (!known.has(key)) {
    const chances = referenceMoves(rows).map((move) =>
      referenceLuck(referenceApply(rows, move, now), [...later, now], known),
    );
    known.set(
      key,
      chances.reduce((sum, chance) => sum + chance / chances.length, 0),
    );
  }
  return known.get(key);
}

export function referenceClearable(rows, gravities, lost = new Set()) {
  if (tilesOf(rows).length === 0) return true;
  const [now, ...later] = [gravities].flat();
  const key = `${rows} ${now} ${later}`;
  if (lost.has(key)) return false;
  lost.add(key);
  return referenceMoves(rows).some((move) =>
    referenceClearable(referenceApply(rows, move, now), [...later, now], lost),
  );
}
