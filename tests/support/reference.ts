// The rules written the slow, obvious way, on plain rows, to check the engine against.

const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** Walks every route of up to three segments from `a`; gives the best that ends on `b`, or null. */
export function referenceLink(rows, a, b) {
  const kind = rows[a.row][a.col];
  if (!kind || kind !== rows[b.row][b.col] || (a.row === b.row && a.col === b.col)) return null;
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
  return rows.flatMap((line, row) => line.flatMap((kind, col) => (kind ? [{ row, col }] : [])));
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

const gaps = (line) => line.filter((kind) => !kind);
const toStart = (line) => [...line.filter(Boolean), ...gaps(line)];
const toEnd = (line) => [...gaps(line), ...line.filter(Boolean)];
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
  for (const { row, col } of move) next[row][col] = 0;
  return SETTLE[gravity](next);
}

export function referenceClears(rows, moves, gravity) {
  let now = rows;
  for (const move of moves) {
    if (!referenceLink(now, move[0], move[1])) return false;
    now = referenceApply(now, move, gravity);
  }
  return tilesOf(now).length === 0;
}

export function referenceClearable(rows, gravity, lost = new Set()) {
  if (tilesOf(rows).length === 0) return true;
  if (lost.has(String(rows))) return false;
  lost.add(String(rows));
  return referenceMoves(rows).some((move) =>
    referenceClearable(referenceApply(rows, move, gravity), gravity, lost),
  );
}
