import type { Fit } from '../fit.ts';
import type { Point, View } from '../view.ts';
import type { Atlas, Sprite } from './atlas.ts';
import { type Pose, progressOf, STILL } from './motion.ts';
import { type Area, type Layer, type Patch, Patches } from './patches.ts';
import type { Pen } from './shapes.ts';
import type { Picture } from './tile-art.ts';

/** How far a lifted tile reaches from the middle of its cell, in cells. */
const TILE_REACH = 0.57;
/** A motion's pose is sampled this often, and the browser fills in between. */
const KEYFRAME_MS = 36;

/** Something that is drawn over the resting tiles, on a patch of its own. Its `progress` runs from 0 to 1. */
export interface Motion {
  /** What is on the glass never moves, and so needs no pose. */
  readonly layer: Layer | 'glass';
  /** The drawing stays within the rectangle round these places, or within `reach` tiles of it. */
  readonly places: readonly Point[];
  readonly reach?: number;
  /** It begins this many milliseconds after it is played. */
  readonly delay?: number;
  readonly ms: number;
  /** Its last picture stays until the scene takes it away. */
  readonly stays?: boolean;
  draw(painter: Painter, progress: number): void;
  /**
   * With a pose, it is drawn only once, as it looks at its end, and the browser moves its patch. That takes no
   * work from the page, and stays smooth while the page is busy. Without one, it is drawn in every frame.
   */
  pose?(progress: number): Pose;
}

/**
 * Paints the tiles that are at rest on one large canvas, the floor, and what moves on small patches that lie over
 * it. On top is a second large canvas, the glass, for the selection and links. Drawing there changes no element's
 * style, so it is the quickest way to answer a pick. Places are given in cells.
 */
export class Painter {
  readonly patches: Patches;
  /** A tile's shorter side, in pixels. */
  readonly unit: number;
  /** Draws on the glass or the patch, whichever is being drawn on. */
  pen: Pen;
  private origin = { left: 0, top: 0 };
  private readonly floor: Pen;
  private readonly glass: Pen;
  private readonly resting: (Sprite | undefined)[] = [];

  /** `fit` is in the canvases' pixels, of which `density` make one CSS pixel. */
  constructor(
    table: Element,
    density: number,
    public view: View,
    private readonly fit: Fit,
    readonly atlas: Atlas,
  ) {
    [this.floor, this.glass] = ['canvas', '.glass'].map((selector) => {
      const canvas = table.querySelector(selector) as HTMLCanvasElement;
      canvas.width = view.across * fit.width + 2 * fit.rim;
      canvas.height = view.down * fit.height + 2 * fit.rim;
      return canvas.getContext('2d') as Pen;
    });
    this.pen = this.floor;
    this.patches = new Patches(table.querySelector('.patches') as Element, density);
    this.unit = Math.min(fit.width, fit.height);
  }

  /** Puts a sprite on the floor, or empties the cell. */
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

  /** The rectangle that holds a tile at each of `places`, and everything within `reach` tiles of their middles. */
  private areaAround(places: readonly Point[], reach = 0): Area {
    const centres = places.map((place) => this.onTable(place));
    const span = (side: keyof Point, cell: number): [number, number] => {
      const pixels = centres.map((centre) => centre[side]);
      const margin = Math.max(TILE_REACH * cell, reach * this.unit) + 1;
      const [least, most] = [Math.min(...pixels), Math.max(...pixels)];
      return [Math.floor(least - margin), Math.ceil(most - least + 2 * margin) + 1];
    };
    const [[left, width], [top, height]] = [span('x', this.fit.width), span('y', this.fit.height)];
    return { left, top, width, height };
  }

  private wipe(pen: Pen, origin = { left: 0, top: 0 }): void {
    this.pen = pen;
    this.origin = origin;
    pen.resetTransform();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  }

  /** Replaces all that is on the glass. */
  paintGlass(drawings: readonly Pick<Motion, 'draw'>[]): void {
    this.wipe(this.glass);
    for (const drawing of drawings) drawing.draw(this, 1);
  }

  redraw(patch: Patch, motion: Motion, progress: number): void {
    this.wipe(patch.pen, patch);
    motion.draw(this, progress);
  }

  /** Draws a motion on a patch of its own and sets it going, `elapsed` milliseconds in. */
  start(motion: Motion, layer: Layer, elapsed: number): Patch {
    const { places, reach, ms, pose } = motion;
    const patch = this.patches.borrow(layer, this.areaAround(places, reach));
    this.redraw(patch, motion, pose ? 1 : progressOf({ start: 0, ms }, elapsed));
    const steps = pose && pose !== STILL ? Math.ceil(ms / KEYFRAME_MS) : 0;
    const poses = Array.from({ length: steps + 1 }, (_, step) => {
      const { x = 0, y = 0, scale = 1, angle = 0, opacity = 1 } = pose?.(steps ? step / steps : 1) ?? {};
      // The shift is in whole pixels, so that a tile at its own size stays sharp.
      return { x: Math.round(x * this.fit.width), y: Math.round(y * this.fit.height), scale, angle, opacity };
    });
    this.patches.animate(patch, this.onTable(places[0]), poses, ms, elapsed);
    return patch;
  }

  /** The middle of a place, in pixels of the patch that is being drawn on. */
  centreOf(place: Point): Point {
    const { x, y } = this.onTable(place);
    return { x: x - this.origin.left, y: y - this.origin.top };
  }

  /** Puts the pen's origin at a place, with lengths in tiles. */
  moveTo(place: Point): Pen {
    const { x, y } = this.centreOf(place);
    this.pen.setTransform(this.unit, 0, 0, this.unit, x, y);
    return this.pen;
  }

  /** The sprite is put on whole pixels, so that at its own size it stays sharp and is quick to copy. */
  stamp(picture: Picture, place: Point, scale = 1): void {
    const { sheet, left, top, width, height } = this.atlas.spriteOf(picture);
    const { x, y } = this.centreOf(place);
    const whole = (centre: number, length: number): number => Math.round(centre - length / 2) + length / 2;
    this.pen.setTransform(scale, 0, 0, scale, whole(x, width), whole(y, height));
    this.pen.drawImage(sheet, left, top, width, height, -width / 2, -height / 2, width, height);
  }

  /** The table's rim is narrower than a cell, so a place in the ring is drawn closer in than its number says. */
  private onTable({ x, y }: Point): Point {
    const { width, height, rim } = this.fit;
    const within = (pixels: number, most: number): number =>
      rim + Math.max(-0.4 * rim, Math.min(pixels, most + 0.4 * rim));
    return {
      x: within((x + 0.5) * width, this.view.across * width),
      y: within((y + 0.5) * height, this.view.down * height),
    };
  }
}
