import { pictureOf, type Shown } from '../shown.ts';
import type { Effect } from '../types.ts';
import { type Point, pointOf, type Spot } from '../view.ts';
import { burst, finale, LINK_MS, link, SLIDE_MS, shatter } from './flourishes.ts';
import { progressOf, type Span } from './motion.ts';
import type { Motion, Painter } from './painter.ts';
import type { Patch } from './patches.ts';
import { routeMotion } from './route.ts';
import type { Picture } from './tile-art.ts';
import { lifted, oneTile, placeOn, STIR_MS, slides, stirred, type Travel } from './tile-motions.ts';

const SHUFFLE_MS = 520;
const BLOCKED_MS = 2200;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** The motions of one role replace each other. Flourishes have no role, and each plays to its end. */
type Role = 'slide' | 'selection' | 'stir' | 'hover' | 'blocked';

interface Playing extends Motion, Span {
  readonly role?: Role;
  patch?: Patch;
  /** It has been taken away, and its patch is given back in the next frame. */
  ended?: boolean;
}

/** When a motion next needs a frame: to begin, to be drawn again, or to be taken off the table. */
function nextWorkOn({ layer, pose, stays, start, ms }: Playing, now: number): number {
  if (now < start || (!pose && layer !== 'glass')) return start;
  const { scale, opacity } = pose?.(1) ?? {};
  return stays || scale === 0 || opacity === 0 ? Infinity : start + ms;
}

/** Works out the motion between one thing shown and the next, and asks for a frame only when it has something to draw. */
export class Scene {
  private shown: Shown;
  /** The board before the tiles last changed, where the picture of a taken tile can still be found. */
  private earlier: Shown;
  /** The cells of the floor that are out of date, by index, each with the time from which to redraw it. */
  private readonly stale = new Map<number, number>();
  private readonly travels = new Map<number, Travel<Spot>>();
  private playing: Playing[] = [];
  private onGlass: readonly Playing[] = [];
  private stirsUntil = 0;
  private hovered: Point | undefined;
  private frame = 0;
  private wakeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly painter: Painter,
    shown: Shown,
  ) {
    this.shown = shown;
    this.earlier = shown;
    this.redrawFloor();
    this.showSelection();
    this.paint();
  }

  show(shown: Shown, effects: readonly Effect[]): void {
    const before = this.shown;
    const now = performance.now();
    this.shown = shown;
    this.painter.view = shown.view;
    const moved = shown.spots !== before.spots;
    const reselected = shown.selected !== before.selected;
    const restyled = shown.looks !== before.looks;
    if (moved) this.follow(before, effects, now);
    if (restyled) this.redrawFloor();
    if (moved || reselected) this.play('blocked', []);
    if (moved || reselected || restyled) this.showSelection();
    if (moved || restyled) this.hover(this.hovered);
    if (moved || shown.stirring !== before.stirring) this.stir(now);
    for (const effect of effects) this.showEffect(effect, now);
    if (this.stale.size > 0) this.askForFrame();
  }

  hover(place: Point | undefined): void {
    this.hovered = place;
    const spot = place && this.spotAt(place);
    const picture = spot && this.pictureAt(spot);
    const travel = spot && this.travels.get(spot.tile);
    const isPlain = spot && picture?.look === 'plain' && !picture.terrain;
    this.play(
      'hover',
      isPlain ? [{ ...oneTile({ ...picture, look: 'hovered' }, spot), ms: 0, stays: true }] : [],
      travel && travel.start + travel.ms,
    );
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    clearTimeout(this.wakeTimer);
  }

  private spotAt({ x, y }: Point, { view, spots } = this.shown): Spot | undefined {
    return spots[y * view.across + x];
  }

  private spotOf(tile: number | null | undefined): Spot | undefined {
    return tile ? this.shown.spots.find((spot) => spot.tile === tile) : undefined;
  }

  private pictureAt(spot: Spot): Picture | undefined {
    return pictureOf(spot, this.shown.looks);
  }

  private markStale(index: number, from = 0): void {
    if (!this.stale.has(index)) this.stale.set(index, from);
  }

  private redrawFloor(): void {
    const { spots, looks } = this.shown;
    for (const index of spots.keys()) this.markStale(index);
    const faces = looks.faceDown ? [] : spots.flatMap((spot) => this.pictureAt(spot)?.face ?? []);
    this.painter.atlas.prepare(
      faces.flatMap((face): Picture[] => [
        { face, look: 'selected' },
        { face, look: 'lit' },
      ]),
    );
  }

  /** Starts each tile that is in another cell than it was `before` on its way there. */
  private follow(before: Shown, effects: readonly Effect[], now: number): void {
    const { spots } = this.shown;
    this.earlier = before;
    const changed = [...spots.keys()].filter((index) => spots[index] !== before.spots[index]);
    const left = new Map(changed.map((index) => [before.spots[index].tile, before.spots[index]]));
    const arrived = changed.map((index) => spots[index]).filter(({ tile }) => tile);
    left.delete(0);
    const isPair = left.size > arrived.length && !reducedMotion.matches;
    // The floor waits while the link is shown. Redrawing it is the costliest step, and so misses the pick's frame.
    const start = isPair ? now + LINK_MS : now;
    for (const index of changed) this.markStale(index, start);
    const underWay = new Map(this.travels);
    for (const tile of left.keys()) this.travels.delete(tile);
    if (reducedMotion.matches) return;

    for (const index of changed) {
      const [was, is] = [before.spots[index], spots[index]];
      if (was.terrain && !is.terrain && before.view === this.shown.view)
        this.flourish(shatter(is, was.terrain), now);
    }
    const ms = isPair && !effects.some(({ type }) => type === 'shuffle') ? SLIDE_MS : SHUFFLE_MS;
    for (const to of arrived) {
      const travel = underWay.get(to.tile);
      const from = travel ? placeOn(travel, progressOf(travel, now)) : left.get(to.tile);
      if (from?.x !== to.x || from.y !== to.y)
        this.travels.set(to.tile, { from, to, start: travel ? now : start, ms });
    }
    this.play(
      'slide',
      slides([...this.travels.values()], (to) => this.pictureAt(to)),
    );
  }

  private showSelection(): void {
    const to = this.spotOf(this.shown.selected);
    const picture = to && this.pictureAt(to);
    const isSeen = to && picture && picture.look !== 'back';
    this.play(
      'selection',
      isSeen ? [lifted({ ...picture, look: 'selected' }, to, this.travels.get(to.tile))] : [],
    );
  }

  private stir(now: number): void {
    const spot = this.spotOf(this.shown.stirring);
    const picture = spot && this.pictureAt(spot);
    if (!spot || !picture) this.play('stir', []);
    else if (reducedMotion.matches)
      this.play('stir', [{ ...oneTile({ ...picture, look: 'lit' }, spot), ms: STIR_MS }]);
    else {
      this.stirsUntil = now + STIR_MS;
      this.markStale(this.shown.spots.indexOf(spot));
      this.play('stir', [stirred(picture, spot)], now);
    }
  }

  private showEffect(effect: Effect, now: number): void {
    const { view } = this.shown;
    if (effect.type === 'shuffle') return;
    if (effect.type === 'blocked') {
      this.play('blocked', [
        routeMotion(view, { ...effect.why, rightAnswer: effect.rightAnswer }, BLOCKED_MS),
      ]);
      return;
    }
    const pair = effect.type === 'pair' ? effect : undefined;
    const going = effect.move.map((cell) => {
      const place = pointOf(view, cell);
      const was = this.spotAt(place, this.earlier);
      return {
        place,
        face: was?.kind === effect.kind ? pictureOf(was, this.earlier.looks)?.face : undefined,
      };
    });
    if (pair) this.flourish(link(view, pair.link, reducedMotion.matches ? [] : going), now);
    if (reducedMotion.matches) return;
    for (const tile of going) this.flourish(burst(tile, pair?.streak ?? Infinity), now);
    if (pair?.last) this.flourish(finale(view), now);
  }

  private flourish(motions: readonly Motion[], now: number): void {
    for (const motion of motions) this.playing.push({ ...motion, start: now + (motion.delay ?? 0) });
    this.askForFrame();
  }

  /** Ends the motions that had this role, and starts these in their place. */
  private play(role: Role, motions: readonly (Motion & Partial<Span>)[], start = performance.now()): void {
    const replaced = this.playing.filter((motion) => motion.role === role);
    for (const motion of replaced) motion.ended = true;
    for (const motion of motions) this.playing.push({ start, ...motion, role });
    if (replaced.length + motions.length > 0) this.askForFrame();
  }

  private askForFrame(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.paint();
    });
  }

  private paint(): void {
    const now = performance.now();
    for (const [tile, travel] of this.travels) if (progressOf(travel, now) === 1) this.travels.delete(tile);
    this.paintFloor(now);
    // Patches are given back before any is borrowed, so that a motion can take over that of the one it replaces.
    this.playing = this.playing.filter((motion) => {
      const isOver = motion.ended || (!motion.stays && progressOf(motion, now) === 1);
      if (isOver && motion.patch) this.painter.patches.giveBack(motion.patch);
      return !isOver;
    });
    const onGlass: Playing[] = [];
    for (const motion of this.playing) {
      if (now < motion.start) continue;
      if (motion.layer === 'glass') onGlass.push(motion);
      else if (!motion.patch) motion.patch = this.painter.start(motion, motion.layer, now - motion.start);
      else if (!motion.pose) this.painter.redraw(motion.patch, motion, progressOf(motion, now));
    }
    if (onGlass.length !== this.onGlass.length || onGlass.some((motion, at) => motion !== this.onGlass[at]))
      this.painter.paintGlass(onGlass);
    this.onGlass = onGlass;
    const next = Math.min(
      ...this.playing.map((motion) => nextWorkOn(motion, now)),
      ...[...this.stale.values()].filter((from) => from > now),
    );
    clearTimeout(this.wakeTimer);
    if (next <= now) this.askForFrame();
    else if (next < Infinity) this.wakeTimer = setTimeout(() => this.askForFrame(), Math.ceil(next - now));
  }

  /** A cell stays empty, and stale, for as long as its tile is moving on a patch. */
  private paintFloor(now: number): void {
    const { spots, stirring } = this.shown;
    for (const [index, from] of this.stale) {
      if (now < from) continue;
      const spot = spots[index];
      const isAway = this.travels.has(spot.tile) || (spot.tile === stirring && now < this.stirsUntil);
      const picture = isAway ? undefined : this.pictureAt(spot);
      this.painter.rest(spot, picture && this.painter.atlas.spriteOf(picture));
      if (!isAway) this.stale.delete(index);
    }
  }
}
