import { computed, effect, signal } from '@preact/signals';
import { language, t } from '../i18n/index.ts';
import { settings } from '../storage/settings.ts';
import { warn } from '../ui/notices.tsx';
import type { Face } from './tiles/face.ts';
import { loadTileSet } from './tiles/index.ts';

type ShownFace = Face & { readonly url: string; image?: HTMLImageElement };

/** Faces that are the same in every set, by kind. Versus puts its items here. */
export const specialFaces = new Map<number, ShownFace>();

/** The set in use; empty until it has loaded. Kind 1 is the first face. */
export const faces = signal<readonly ShownFace[]>([]);
export const facesFailed = signal(false);

/** Firefox draws a picture on a canvas only if it states a size. */
const sized = (svg: string): string => svg.replace('<svg ', '<svg width="128" height="128" ');

export function svgUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(sized(svg))}`;
}

/** Gives a face a short `blob:` address and decodes it now, so that it can be drawn at once when it is needed. */
async function loaded(face: Face): Promise<ShownFace & { image: HTMLImageElement }> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([sized(face.svg)], { type: 'image/svg+xml' }));
  await image.decode();
  return { ...face, url: image.src, image };
}

function faceOf(kind: number): ShownFace {
  return specialFaces.get(kind) ?? faces.value[kind - 1];
}

export function faceUrl(kind: number): string {
  return faceOf(kind).url;
}

export function faceImage(kind: number): HTMLImageElement {
  const face = faceOf(kind);
  face.image ??= Object.assign(new Image(), { src: face.url });
  return face.image;
}

export function faceName(kind: number): string {
  return faceOf(kind).name[language.value];
}

export function followTileSet(): void {
  const chosen = computed(() => settings.value.tileSet);
  effect(() => {
    const id = chosen.value;
    loadTileSet(id)
      .then((set) => Promise.all(set.map(loaded)))
      .then(
        (shown) => {
          if (id === chosen.peek()) faces.value = shown;
        },
        () => {
          facesFailed.value = true;
          warn('load', t().loadFailed);
        },
      );
  });
}
