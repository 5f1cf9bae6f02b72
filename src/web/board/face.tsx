import type { VNode } from 'preact';
import { faceUrl } from './faces.ts';
import './face.css';

/** A tile as decoration, one `em` wide. */
export function Face({ kind }: { kind: number }): VNode {
  return (
    <span class="loose-tile">
      <img class="face" src={faceUrl(kind)} alt="" />
    </span>
  );
}
