import type { Effect } from '../types.ts';
import { type Point, pointOf, type Spot, type View } from '../view.ts';
import { LIFTED, type Sprite } from './atlas.ts';
import { burst, type Flourish, finale, glow, LINK_MS, shatter, vanish } from './flourishes.ts';
import type { Painter } from './painter.ts';
import { drawRoute, type Route } from './route.ts';
import type { Picture } from './tile-art.ts';

const SLIDE_MS = 190;
const SHUFFLE_MS = 520;
const LIFT_MS = 130;
const STIR_MS = 900;
const MISS_MS = 2200;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** What the board should come to show. */
export interface Shown {
  readonly view: View;
  readonly spots: readonly Spot[];
  /** One for each spot. */
  readonly pictures: readonly (Picture | undefined)[];
  readonly selected?: number | null;
  readonly stirring?: number | null;
}

interface Span {
  readonly start: number;
  readonly ms: number;
}

/** A tile on its way to its cell. One that comes from nowhere grows there. */
interface Travel extends Span {
  readonly from?: Point;
  readonly to: Point;
}

const progressOf = ({ start, ms }: Span, now: number): number => Math.max(0, Math.min((now - start) / ms, 1));

function placeOn(travel: Travel, now: number): Point {
  const { to, from = to } = travel;
  const progress = progressOf(travel, now);
  const share = progress * progress * (3 - 2 * progress);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Works out the motion between one thing shown and the next, and asks for frames only while there is any. */
export class Scene {
  private shown: Shown;
  /** As it was before the tiles last changed: where a taken tile's picture is found. */
  private earlier: Shown;
  private sprites: (Sprite | undefined)[];
  private readonly travels = new Map<number, Travel>();
  private flourishes: (Flourish & Span)[] = [];
  private lift: Span = { start: -Infinity, ms: LIFT_MS };
  private stir: Span = { start: -Infinity, ms: STIR_MS };
  private miss: Route | undefined;
  private missTimer: ReturnType<typeof setTimeout> | undefined;
  private hovered: Point | undefined;
  private frame = 0;

  constructor(
    private readonly painter: Painter,
    shown: Shown,
  ) {
    this.shown = shown;
    this.earlier = shown;
    this.sprites = this.spritesOf(shown);
    this.paint();
  }

  show(shown: Shown, effects: readonly Effect[]): void {
    const before = this.shown;
    const drawn = this.sprites;
    const now = performance.now();
    this.shown = shown;
    this.painter.view = shown.view;
    this.sprites = this.spritesOf(shown);
    const moved = shown.spots !== before.spots;
    if (moved) this.earlier = before;
    if (this.miss && (moved || shown.selected !== before.selected)) this.dropMiss();
    if (shown.selected !== before.selected && !reducedMotion.matches) this.lift = { start: now, ms: LIFT_MS };
    if (shown.stirring && shown.stirring !== before.stirring) this.stir = { start: now, ms: STIR_MS };
    if (moved && !reducedMotion.matches)
      this.follow(
        before.spots,
        effects.some(({ type }) => type === 'shuffle'),
        now,
      );
    for (const effect of effects) this.play(effect, now);
    const repainted = this.sprites.some((sprite, index) => sprite !== drawn[index]);
    if (moved || repainted || effects.length > 0 || shown.stirring !== before.stirring) this.askForFrame();
  }

  hover(place: Point | undefined): void {
    if (place === this.hovered) return;
    this.hovered = place;
    this.show(this.shown, []);
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    clearTimeout(this.missTimer);
  }

  private spritesOf({ view, pictures }: Shown): (Sprite | undefined)[] {
    const hovered = this.hovered && this.hovered.y * view.across + this.hovered.x;
    return pictures.map((picture, index) => {
      const isHovered = index === hovered && picture?.look === 'plain' && !picture.terrain;
      return picture && this.painter.atlas.spriteOf(isHovered ? { ...picture, look: 'hovered' } : picture);
    });
  }

  private follow(before: readonly Spot[], shuffled: boolean, now: number): void {
    const { spots } = this.shown;
    const was: Spot[] = [];
    let gone = 0;
    before.forEach((spot, index) => {
      was[spot.tile] = spot;
      gone += Math.sign(spot.tile) - Math.sign(spots[index].tile);
    });
    spots.forEach((to, index) => {
      const { terrain } = before[index];
      if (terrain && !to.terrain && to.col === before[index].col && to.row === before[index].row)
        this.start(shatter(to, terrain), now);
      if (!to.tile) return;
      const from = was[to.tile];
      if (from?.x === to.x && from.y === to.y) return;
      const underWay = this.travels.get(to.tile);
      this.travels.set(to.tile, {
        from: underWay ? placeOn(underWay, now) : from,
        to,
        start: now + (gone > 0 && !underWay ? LINK_MS : 0),
        ms: shuffled || gone === 0 ? SHUFFLE_MS : SLIDE_MS,
      });
    });
  }

  private play(effect: Effect, now: number): void {
    if (effect.type === 'shuffle') return;
    if (effect.type === 'blocked') {
      this.miss = { ...effect.why, rightAnswer: effect.rightAnswer };
      clearTimeout(this.missTimer);
      this.missTimer = setTimeout(() => this.dropMiss(), MISS_MS);
      return;
    }
    const { view } = this.painter;
    const pair = effect.type === 'pair' ? effect : undefined;
    const link = pair ? [glow(pair.link)] : [];
    const places = effect.move.map((cell) => pointOf(view, cell));
    const tiles = places.flatMap((place) => {
      const index = place.y * view.across + place.x;
      const { spots, pictures } = this.earlier;
      return spots[index].kind === effect.kind
        ? vanish(place, { face: pictures[index]?.face, look: 'lit' })
        : [];
    });
    const bursts = places.flatMap((place) => burst(place, pair?.combo ?? 5));
    this.start(
      reducedMotion.matches ? link : [...link, ...tiles, ...bursts, ...(pair?.last ? finale(view) : [])],
      now,
    );
  }

  private dropMiss(): void {
    clearTimeout(this.missTimer);
    this.miss = undefined;
    this.askForFrame();
  }

  private start(flourishes: readonly Flourish[], now: number): void {
    for (const flourish of flourishes)
      this.flourishes.push({ ...flourish, start: now + (flourish.delay ?? 0) });
  }

  private askForFrame(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.paint();
    });
  }

  private paint(): void {
    const { painter, travels } = this;
    const { spots, pictures, selected, stirring } = this.shown;
    const now = performance.now();
    const isOn = (span: Span): boolean => now < span.start + span.ms;
    for (const [tile, travel] of travels) if (!isOn(travel)) travels.delete(tile);
    this.flourishes = this.flourishes.filter(isOn);

    painter.wipe();
    const raised: number[] = [];
    spots.forEach((spot, index) => {
      const picture = pictures[index];
      const travel = travels.get(spot.tile);
      const isRaised = picture?.look === 'selected' || (spot.tile === stirring && isOn(this.stir));
      const sprite = this.sprites[index];
      painter.rest(spot, travel || isRaised ? undefined : sprite);
      if (isRaised) raised.push(index);
      else if (travel && sprite)
        painter.stamp(sprite, placeOn(travel, now), { scale: travel.from ? 1 : progressOf(travel, now) });
    });
    for (const flourish of this.flourishes)
      if (now >= flourish.start) flourish.draw(painter, progressOf(flourish, now));
    for (const index of raised) {
      const travel = travels.get(spots[index].tile);
      const draw = spots[index].tile === selected ? this.drawLifted : this.drawStirred;
      draw.call(this, pictures[index] as Picture, travel ? placeOn(travel, now) : spots[index], now);
    }
    if (this.miss) drawRoute(painter, this.miss);

    const lifting = selected && isOn(this.lift);
    if (travels.size > 0 || this.flourishes.length > 0 || lifting || (stirring && isOn(this.stir)))
      this.askForFrame();
  }

  private drawLifted(picture: Picture, { x, y }: Point, now: number): void {
    const left = (1 - progressOf(this.lift, now)) ** 2;
    this.painter.stampPicture(
      picture,
      { x, y: y - 0.06 * (1 - left) },
      { scale: 1 - left * (1 - 1 / LIFTED) },
    );
  }

  /** Where motion is unwanted, it lights up instead. */
  private drawStirred(picture: Picture, place: Point, now: number): void {
    const turn = Math.PI * progressOf(this.stir, now);
    const pose = { angle: 0.2 * Math.sin(7 * turn) * Math.sin(turn), scale: 1 + 0.12 * Math.sin(turn) };
    if (reducedMotion.matches) this.painter.stampPicture({ ...picture, look: 'lit' }, place);
    else this.painter.stampPicture(picture, place, pose);
  }
}
