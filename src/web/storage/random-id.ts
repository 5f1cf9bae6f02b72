/**
 * A random text for seeds and keys. It does not use `crypto.randomUUID`, which browsers withhold from plain HTTP on a
 * home network.
 */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}
