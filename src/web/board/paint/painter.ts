import type { Fit } from '../fit.ts';
import type { Point, View } from '../view.ts';
import type { Atlas, Sprite } from './atlas.ts';
import type { Pen } from './shapes.ts';
import type { Picture } from './tile-art.ts';

export interface Pose {
  readonly scale?: number;
  readonly angle?: number;
}

/**
 * Paints on two canvases. The lower holds what rests in a cell, and only cells that change are redrawn.
 * The upper holds what is lifted or moving, and is wiped for each frame. Places are in cells.
 */
export class Painter {
  /** Draws on the upper canvas. */
  readonly pen: Pen;
  /** A tile's shorter side, in pixels. */
  readonly unit: number;
  private readonly floor: Pen;
  private readonly resting: (Sprite | undefined)[] = [];

  /** `fit` is in the canvases' pixels. */
  constructor(
    canvases: readonly HTMLCanvasElement[],
    public view: View,
    private readonly fit: Fit,
    readonly atlas: Atlas,
  ) {
    [this.floor, this.pen] = canvases.map((canvas) => {
      canvas.width = view.across * fit.width + 2 * fit.rim;
      canvas.height = view.down * fit.height + 2 * fit.rim;
      return canvas.getContext('2d') as Pen;
    });
    this.unit = Math.min(fit.width, fit.height);
  }

  rest({ x, y }: Point, sprite: Sprite | undefined): void {
    const index = y * this.view.across + x;
    if (this.resting[index] === sprite) return;
    this.resting[index] = sprite;
    const { width, height, rim } = this.fit;
    const [left, top] = [rim + x * width, rim + y * height];
    this.floor.clearRect(left, top, width, height);
    if (sprite)
      this.floor.drawImage(sprite.sheet, sprite.left, sprite.top, width, height, left, top, width, height);
  }

  wipe(): void {
    const { pen } = this;
    pen.resetTransform();
    pen.globalAlpha = 1;
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  }

  /** The middle of a place, in pixels. The ring is narrower than a cell, so what lies in it is drawn closer. */
  centreOf({ x, y }: Point): Point {
    const { width, height, rim } = this.fit;
    const within = (pixels: number, most: number): number =>
      rim + Math.max(-0.4 * rim, Math.min(pixels, most + 0.4 * rim));
    return {
      x: within((x + 0.5) * width, this.view.across * width),
      y: within((y + 0.5) * height, this.view.down * height),
    };
  }

  /** Puts the pen's origin at a place, with lengths in tiles. */
  moveTo(place: Point): Pen {
    const { x, y } = this.centreOf(place);
    this.pen.setTransform(this.unit, 0, 0, this.unit, x, y);
    return this.pen;
  }

  /** At its own size a sprite goes on whole pixels, which is sharp, and a plain copy. */
  stamp(
    { sheet, left, top, width, height }: Sprite,
    place: Point,
    { scale = 1, angle = 0 }: Pose = {},
  ): void {
    const { x, y } = this.centreOf(place);
    const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
    const whole = (centre: number, length: number): number => Math.round(centre - length / 2) + length / 2;
    this.pen.setTransform(cos, sin, -sin, cos, whole(x, width), whole(y, height));
    this.pen.drawImage(sheet, left, top, width, height, -width / 2, -height / 2, width, height);
  }

  stampPicture(picture: Picture, place: Point, pose?: Pose): void {
    this.stamp(this.atlas.spriteOf(picture), place, pose);
  }
}
