import { computed, effect, signal } from '@preact/signals';
import { language, t } from '../i18n/index.ts';
import { settings } from '../storage/settings.ts';
import type { Face } from '../tiles/face.ts';
import { loadTileSet } from '../tiles/index.ts';
import { warn } from '../ui/notices.tsx';

type ShownFace = Face & { readonly url: string };

/** Faces that are the same in every set, by kind. Versus puts its items here. */
export const specialFaces = new Map<number, ShownFace>();

/** The set in use; empty until it has loaded. Kind 1 is the first face. */
export const faces = signal<readonly ShownFace[]>([]);
export const facesFailed = signal(false);

export function svgUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function faceOf(kind: number): ShownFace {
  return specialFaces.get(kind) ?? faces.value[kind - 1];
}

export function faceUrl(kind: number): string {
  return faceOf(kind).url;
}

export function faceName(kind: number): string {
  return faceOf(kind).name[language.value];
}

export function followTileSet(): void {
  const chosen = computed(() => settings.value.tileSet);
  effect(() => {
    const id = chosen.value;
    loadTileSet(id).then(
      (loaded) => {
        if (id === chosen.peek()) faces.value = loaded.map((face) => ({ ...face, url: svgUrl(face.svg) }));
      },
      () => {
        facesFailed.value = true;
        warn('load', t().loadFailed);
      },
    );
  });
}
