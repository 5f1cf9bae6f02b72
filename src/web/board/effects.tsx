import type { VNode } from 'preact';
import type { NearMiss } from '../../engine/near-miss.ts';
import type { Cell, Move } from '../../engine/types.ts';
import { t } from '../i18n/index.ts';
import { faceUrl } from './faces.ts';
import { placeAt } from './tile.tsx';
import { type Point, pointOf, type View } from './view.ts';

/** Something to show that has already happened. */
export type Effect =
  | {
      readonly type: 'pair';
      readonly link: Cell[];
      readonly kind: number;
      readonly combo: number;
      readonly caption: string;
    }
  | { readonly type: 'blast'; readonly move: Move; readonly kind: number }
  | { readonly type: 'miss'; readonly why: NearMiss }
  | { readonly type: 'shuffle' };

/** The ring is drawn this close to the tiles, in tiles, so that the table's rim can be narrow. */
const RING_GAP = 0.16;

function centreOf(view: View, cell: Cell): Point {
  const { x, y } = pointOf(view, cell);
  const within = (value: number, size: number) => Math.max(-RING_GAP, Math.min(value + 0.5, size + RING_GAP));
  return { x: within(x, view.across), y: within(y, view.down) };
}

export interface RouteProps {
  readonly view: View;
  readonly route: readonly Cell[];
  /** Given for a route that is no link: the places to cross out. */
  readonly faults?: readonly Cell[];
}

export function Route({ view, route, faults }: RouteProps): VNode {
  const points = route
    .map((cell) => centreOf(view, cell))
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
  return (
    <svg
      class={faults ? 'route miss' : 'route link'}
      viewBox={`0 0 ${view.across} ${view.down}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <polyline class="glow" points={points} />
      <polyline class="line" points={points} />
      <polyline class="core" points={points} />
      {faults
        ?.map((cell) => centreOf(view, cell))
        .map(({ x, y }) => (
          <g key={`${x},${y}`} class="fault" transform={`translate(${x} ${y})`}>
            <circle r=".25" />
            <path d="M-.1-.1l.2.2m0-.2l-.2.2" />
          </g>
        ))}
    </svg>
  );
}

function Bursts({ places, kind }: { places: readonly Point[]; kind: number }): VNode[] {
  return places.map((place) => (
    <span key={`${place.x},${place.y}`} class="spot burst" style={placeAt(place)}>
      <img class="face" src={faceUrl(kind)} alt="" />
    </span>
  ));
}

export function EffectView({ view, effect }: { view: View; effect: Effect }): VNode | null {
  if (effect.type === 'shuffle') return null;
  if (effect.type === 'miss')
    return <Route view={view} route={effect.why.route} faults={effect.why.faults} />;
  if (effect.type === 'blast')
    return <Bursts places={effect.move.map((cell) => pointOf(view, cell))} kind={effect.kind} />;
  const { link, kind, combo, caption } = effect;
  const ends = [link[0], link[link.length - 1]].map((cell) => pointOf(view, cell));
  // Kept off the edges, where its words would run out of the screen.
  const captionAt = { x: Math.max(1, Math.min(ends[1].x, view.across - 2)), y: ends[1].y };
  return (
    <>
      <Route view={view} route={link} />
      <Bursts places={ends} kind={kind} />
      <span class="spot caption" data-combo={combo} style={placeAt(captionAt)}>
        <b>
          {combo > 0 && <small>{t().combo(combo)}</small>}
          {caption}
        </b>
      </span>
    </>
  );
}
