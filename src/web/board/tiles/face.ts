export interface Face {
  readonly svg: string;
  /** What a screen reader calls it. */
  readonly name: { readonly en: string; readonly zh: string };
}

export function face(svg: string, en: string, zh: string): Face {
  return { svg, name: { en, zh } };
}
