/** For seeds and keys. Not `crypto.randomUUID`, which browsers withhold from plain HTTP on a home network. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}
