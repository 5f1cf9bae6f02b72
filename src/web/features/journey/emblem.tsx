import type { VNode } from 'preact';
import type { ChapterId } from '../../../content/journey/level.ts';
import { svgUrl } from '../../board/faces.ts';
import { EMBLEMS } from '../../board/tiles/emblems.ts';
import '../../board/face.css';

/** A tile from a chapter's set, one `em` wide. */
export function Emblem({ set }: { set: ChapterId }): VNode {
  return (
    <span class="loose-tile">
      <img class="face" src={svgUrl(EMBLEMS[set])} alt="" />
    </span>
  );
}
