// A browser copies the whole of a canvas in every frame in which any of it is drawn on. So each thing that
// moves gets a patch: a canvas little larger than itself, which can be moved without drawing on it again.
// A patch is used again when its thing has gone.
import type { Box } from '../fit.ts';
import type { Point } from '../view.ts';
import type { Pose } from './motion.ts';
import type { Pen } from './shapes.ts';

/** In pixels of the table, from its top left corner. */
export interface Area extends Box {
  readonly left: number;
  readonly top: number;
}

/** From the lowest to the topmost. */
const LAYERS = ['tiles', 'going', 'burst', 'lifted'] as const;
export type Layer = (typeof LAYERS)[number];

export interface Patch extends Area {
  readonly layer: Layer;
  readonly pen: Pen;
}

/** Resizing a canvas lays the page out again, so a spare patch is used as it is unless it is this many times too large. */
const MOST_OVERSIZE = 2.5;

export class Patches {
  private readonly spare: Patch[] = [];
  private readonly animations = new Map<Pen, Animation>();

  /** `density` is how many of the table's pixels make one CSS pixel. */
  constructor(
    private readonly holder: Element,
    private readonly density: number,
  ) {
    holder.replaceChildren();
  }

  /** A patch at least as large as `area`. It may still hold an earlier drawing, and is hidden until it is animated. */
  borrow(layer: Layer, { left, top, width, height }: Area): Patch {
    const spares = this.spare.filter((patch) => patch.layer === layer);
    const fitting = spares.find(
      (patch) =>
        patch.width >= width &&
        patch.height >= height &&
        patch.width * patch.height <= MOST_OVERSIZE * width * height,
    );
    const used = fitting ?? spares[0];
    if (used) this.spare.splice(this.spare.indexOf(used), 1);
    if (fitting) return { ...fitting, left, top };
    const pen = used?.pen ?? this.addCanvas(layer);
    Object.assign(pen.canvas, { width, height });
    Object.assign(pen.canvas.style, {
      width: `${width / this.density}px`,
      height: `${height / this.density}px`,
    });
    return { layer, pen, left, top, width, height };
  }

  /** Moves a patch through these poses, whose shifts are in pixels, in `ms`, of which `elapsed` have passed, and leaves it in the last. */
  animate(
    { pen, left, top }: Patch,
    pivot: Point,
    poses: readonly Required<Pose>[],
    ms: number,
    elapsed: number,
  ): void {
    const px = (pixels: number): string => `${pixels / this.density}px`;
    const keyframes = poses.map(({ x, y, scale, angle, opacity }) => ({
      transform: `translate(${px(left + x)},${px(top + y)}) rotate(${angle}rad) scale(${scale})`,
      opacity,
    }));
    const transformOrigin = `${px(pivot.x - left)} ${px(pivot.y - top)}`;
    Object.assign(pen.canvas.style, keyframes.at(-1), { transformOrigin });
    if (keyframes.length > 1)
      this.animations.set(pen, pen.canvas.animate(keyframes, { duration: ms, delay: -elapsed }));
  }

  giveBack(patch: Patch): void {
    this.animations.get(patch.pen)?.cancel();
    patch.pen.canvas.style.opacity = '0';
    this.spare.push(patch);
  }

  private addCanvas(layer: Layer): Pen {
    const canvas = this.holder.appendChild(document.createElement('canvas'));
    canvas.style.zIndex = String(LAYERS.indexOf(layer));
    return canvas.getContext('2d') as Pen;
  }
}
