import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { cardArt, loadCardArt } from './card-art.ts';
import { faces } from './faces.ts';
import { type Box, fitIn, inPixels } from './fit.ts';
import { Atlas } from './paint/atlas.ts';
import { Painter } from './paint/painter.ts';
import type { View } from './view.ts';
import './board.css';

/** iOS refuses a canvas much larger than this, which only a deep pinch on a large screen would need. */
const MOST_PIXELS = 12e6;

const density = signal(devicePixelRatio);
function followDensity(): void {
  density.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followDensity, {
    once: true,
  });
}
followDensity();

/** How far the player has pinched in. It goes in whole steps, so that the sprites are not redrawn all through a pinch. */
const zoom = signal(1);
function followZoom(): void {
  zoom.value = Math.max(1, Math.ceil((visualViewport?.scale ?? 1) - 0.05));
}
visualViewport?.addEventListener('resize', followZoom);
followZoom();

interface TableProps {
  readonly view: View;
  /** A deck's faces, to which the shape of the tiles is fitted. */
  readonly texts?: readonly string[];
  readonly look?: string;
  readonly style?: string;
  /** Called with each new painter. Its canvases are blank, so everything must be drawn again. */
  readonly onPainter: (painter: Painter) => unknown;
  readonly children?: ComponentChildren;
}

/** The felt and its canvases, as large as fits in the box that the page gives it. */
export function Table({ view, texts, look = '', style, onPainter, children }: TableProps): VNode {
  const stage = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState<Box>();
  const [losses, setLosses] = useState(0);
  const [onStale] = useState(() => () => setLosses((count) => count + 1));

  useLayoutEffect(() => {
    const element = stage.current as HTMLElement;
    const observer = new ResizeObserver(([{ contentRect }]) => setBox(contentRect));
    observer.observe(element);
    element.addEventListener('contextrestored', onStale, true);
    // Safari tells nobody when it drops a hidden page's canvases.
    const onReturn = (): unknown => document.hidden || onStale();
    document.addEventListener('visibilitychange', onReturn);
    if (texts) loadCardArt();
    return () => {
      observer.disconnect();
      element.removeEventListener('contextrestored', onStale, true);
      document.removeEventListener('visibilitychange', onReturn);
    };
  }, [!texts]);

  const { across, down, turned } = view;
  const art = texts && cardArt.value;
  const room = box ?? { width: 0, height: 0 };
  const aspect = useMemo(() => {
    const tile =
      texts && art?.bestTileFor(texts, ({ width, height }) => fitIn(room, view, width / height).height);
    return tile && tile.width / tile.height;
  }, [texts, art, box, view]);
  const fit = inPixels(fitIn(room, view, aspect), density.value);
  const { width, height, rim } = fit;
  const area = (across * width + 2 * rim) * (down * height + 2 * rim);
  const magnified = Math.max(1, Math.min(zoom.value, Math.floor(Math.sqrt(MOST_PIXELS / area))));
  useLayoutEffect(() => {
    if (!box) return;
    const pixels = inPixels(fit, magnified);
    const atlas = new Atlas(pixels, onStale, art?.writeCard);
    onPainter(new Painter(stage.current as HTMLElement, density.value * magnified, view, pixels, atlas));
    return () => atlas.release();
  }, [!box, width, height, rim, magnified, density.value, across, down, turned, faces.value, art, losses]);

  const px = (pixels: number): string => `${pixels / density.value}px`;
  return (
    <div ref={stage} class={`stage ${look}${zoom.value > 1 ? ' zoomed' : ''}`} style={style}>
      <div
        class="table"
        style={`--across:${across};--down:${down};--tile:${px(Math.min(width, height))};padding:${px(rim)}`}
      >
        <canvas />
        <div class="patches" />
        <canvas class="glass" />
        <div class="tiles" style={`width:${px(across * width)};height:${px(down * height)}`}>
          {children}
        </div>
      </div>
    </div>
  );
}
