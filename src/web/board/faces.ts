import { computed, effect, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { TileSetId } from '../../formats/local-data.ts';
import { language, t } from '../i18n/index.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { warn } from '../ui/notices.tsx';
import { type Face, sized } from './tiles/face.ts';
import { loadTileSet } from './tiles/index.ts';

type ShownFace = Face & { readonly url: string; image?: HTMLImageElement };

/** Faces that are the same in every set, by kind. `items/item-art.ts` adds the items' faces here. */
export const specialFaces = new Map<number, ShownFace>();

/** The set in use; empty until it has loaded. Kind 1 is the first face. */
export const faces = signal<readonly ShownFace[]>([]);
export const facesFailed = signal(false);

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

/** The set that the player has chosen for every game, or `null` if each chapter shows its own. */
export const chosenTileSet = computed(() => {
  const { tileSet, choseAnimals } = settings.value;
  return tileSet !== 'animals' || choseAnimals ? tileSet : null;
});

export function chooseTileSet(id: TileSetId | null): void {
  changeSettings({ tileSet: id ?? 'animals', choseAnimals: id === 'animals' });
}

const levelTileSet = signal<TileSetId | undefined>(undefined);
const wantedTileSet = computed(() => chosenTileSet.value ?? levelTileSet.value ?? 'animals');
/** Decoded sets are kept, so that entering or leaving a level changes the faces in the same frame. */
const decoded = new Map<TileSetId, readonly ShownFace[]>();

export async function prepareTileSet(id: TileSetId): Promise<readonly ShownFace[]> {
  const shown = decoded.get(id) ?? (await Promise.all((await loadTileSet(id)).map(loaded)));
  decoded.set(id, shown);
  return shown;
}

/** Keeps `faces` on the set that is wanted. If that cannot be fetched, the present one stays. */
export function followTileSet(): void {
  effect(() => {
    const id = wantedTileSet.value;
    const show = (shown: readonly ShownFace[]): void => {
      if (id === wantedTileSet.peek()) faces.value = shown;
    };
    const ready = decoded.get(id);
    if (ready) return show(ready);
    prepareTileSet(id).then(show, () => {
      facesFailed.value = true;
      warn('load', t().loadFailed);
    });
  });
}

/** Shows a level's own set for as long as the component is on screen, unless the player has chosen one for all. */
export function useLevelTileSet(id: TileSetId): void {
  useLayoutEffect(() => {
    levelTileSet.value = id;
    return () => {
      levelTileSet.value = undefined;
    };
  }, [id]);
}
