import type { VNode } from 'preact';
import { cellAt, indexOf } from '../../../engine/board.ts';
import { removePair } from '../../../engine/gravity.ts';
import { findLink } from '../../../engine/link.ts';
import { cellOfTile } from '../../../game/tiles.ts';
import { type Point, pointOf, viewOf } from '../../board/view.ts';
import type { Session } from '../../play/session.ts';

/**
 * Arrows show where the tiles will slide once the selected tile has gone, and its twin too if the player is pointing
 * at one.
 */
export function SlidePreview({
  session,
  pointed,
}: {
  session: Session;
  pointed: Point | null;
}): VNode | null {
  const play = session.play.value;
  const { board, tiles, gravity } = play;
  const first = cellOfTile(play, session.selected.value ?? 0);
  if (!first) return null;
  const view = viewOf(board, session.turned);
  const placeOf = (index: number): Point => pointOf(view, cellAt(board, index));
  const under = tiles.cells.findIndex(
    (_, index) => placeOf(index).x === pointed?.x && placeOf(index).y === pointed.y,
  );
  const second = under >= 0 && findLink(board, first, cellAt(board, under)) ? under : indexOf(board, first);
  const arrows = removePair(tiles, indexOf(board, first), second, gravity[0]).cells.flatMap((tile, index) => {
    if (!tile || tile === tiles.cells[index]) return [];
    const [from, to] = [placeOf(tiles.cells.indexOf(tile)), placeOf(index)];
    const length = Math.hypot(to.x - from.x, to.y - from.y) - 0.3;
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    return (
      <path
        key={tile}
        d={`M.3 0H${length}l-.16-.15m0 .3l.16-.15`}
        transform={`translate(${from.x + 0.5} ${from.y + 0.5}) rotate(${angle})`}
      />
    );
  });
  return (
    <svg
      class="route preview"
      viewBox={`0 0 ${view.across} ${view.down}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {arrows}
    </svg>
  );
}
