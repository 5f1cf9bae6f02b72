import { randomBytes, randomInt } from 'node:crypto';

export function newId(): string {
  return randomBytes(9).toString('base64url');
}

export function randomText(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');
}
