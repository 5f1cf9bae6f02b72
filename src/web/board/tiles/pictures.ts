import { FACES as ANIMALS } from './animals.ts';
import type { Face } from './face.ts';
import { FACES as THINGS } from './flat.ts';

/** Keyboards differ on whether they add the mark that asks for an emoji's coloured form. */
const unmarked = (emoji = ''): string => emoji.replaceAll('\ufe0f', '');

const PICTURES = new Map([...ANIMALS, ...THINGS].map((face) => [unmarked(face.emoji), face]));

/** The game's own picture of an emoji, which looks the same on every phone. Importing this loads two sets. */
export function pictureOf(text: string): Face | undefined {
  return PICTURES.get(unmarked(text));
}
