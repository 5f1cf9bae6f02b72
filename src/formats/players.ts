import * as v from 'valibot';
import { wholeNumber } from '../game/schemas.ts';
import { cleanCode, cleanName, lengthOf, MAX_NAME_LENGTH } from './text.ts';

export const AVATAR_COUNT = 12;
export const avatarSchema = wholeNumber(AVATAR_COUNT - 1);

export const nameSchema = v.pipe(
  v.string(),
  v.transform(cleanName),
  v.check((name) => lengthOf(name) <= MAX_NAME_LENGTH),
);

/** What others may know about a person. If two people have the same name, the second one's gets a number after it. */
export interface Person {
  readonly id: string;
  readonly name: string;
  readonly avatar: number;
  /** `null` until their first rated match. */
  readonly rating: number | null;
}

/** Without I, L, O and U, which are misread. Twenty of these are 100 bits. */
export const TOKEN_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const TOKEN_LENGTH = 20;

/** A player's secret token is also their recovery code. `null` if the text cannot be one. */
export function readToken(text: string): string | null {
  const token = cleanCode(text).replace(/O/g, '0').replace(/[IL]/g, '1');
  return new RegExp(`^[${TOKEN_ALPHABET}]{${TOKEN_LENGTH}}$`).test(token) ? token : null;
}
