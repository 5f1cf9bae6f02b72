import type { VNode } from 'preact';
import { svgUrl } from '../board/faces.ts';
import { pictureOf } from '../board/tiles/pictures.ts';
import './card-face.css';

/** One face of a card as a small tile. Its text is in the page even where a picture stands for it. */
export function CardFace({ text, side }: { text: string; side?: 'front' | 'back' }): VNode {
  const picture = pictureOf(text);
  return (
    <bdi class="card-face" {...(side && { [`data-${side}`]: text })}>
      {picture && <img src={svgUrl(picture.svg)} alt="" />}
      <span class={picture && 'spoken-only'}>{text}</span>
    </bdi>
  );
}
