export interface Face {
  readonly svg: string;
  /** What a screen reader calls it. */
  readonly name: { readonly en: string; readonly zh: string };
  /** How a deck asks for this picture. The mahjong faces have none. */
  readonly emoji?: string;
}

export function face(svg: string, en: string, zh: string, emoji?: string): Face {
  return { svg, name: { en, zh }, emoji };
}
