// Imports that build/art.ts answers.

declare module 'icon:*' {
  const svg: string;
  export default svg;
}

declare module 'glyphs:*' {
  const outlines: Readonly<Record<string, string>>;
  export default outlines;
}
