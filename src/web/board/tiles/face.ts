export interface Face {
  readonly svg: string;
  /** What a screen reader calls it. */
  readonly name: { readonly en: string; readonly zh: string };
  /** How a deck asks for this picture. Only the animals and the things have one. */
  readonly emoji?: string;
}

export function face(svg: string, en: string, zh: string, emoji?: string): Face {
  // Fluent's pictures have an empty margin, which a small tile cannot spare.
  const cropped = svg.replace('viewBox="0 0 32 32"', 'viewBox="1 1 30 30"');
  return { svg: cropped, name: { en, zh }, emoji };
}

/** Sets a white picture on a blue disc, since it would vanish on an ivory tile. */
export function onDisc(svg: string): string {
  const picture = svg.replace('<svg ', '<svg x="3" y="3" width="26" height="26" ');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="16" r="15" fill="#3f74c4"/>${picture}</svg>`;
}

/** Firefox draws a picture on a canvas only if it states a size. */
export function sized(svg: string): string {
  return svg.replace('<svg ', '<svg width="128" height="128" ');
}
