// Serves the files of the built page from memory.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import type { RequestHandler } from 'express';

/** The endings of the compressed copies that the build makes, the best first. */
const ENDINGS = { br: '.br', gzip: '.gz', identity: '' };
type Encoding = keyof typeof ENDINGS;

/** Holds each file under the path at which it is served, such as `/sw.js`. */
export type BuiltFiles = ReadonlyMap<string, { readonly bytes: Buffer; readonly etag: string }>;

/**
 * Reads the whole folder at once. An upgrade rebuilds it under the running server, and a browser that was
 * given the new service worker with the old page would keep that page for good.
 */
export function readBuiltFiles(folder: string): BuiltFiles {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return new Map(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => {
        const bytes = readFileSync(join(folder, name));
        const etag = `"${createHash('sha1').update(bytes).digest('base64url')}"`;
        return [`/${name.replaceAll(sep, '/')}`, { bytes, etag }];
      }),
  );
}

export function sendBuiltFiles(files: BuiltFiles): RequestHandler {
  return (request, response, next) => {
    const path = decodeURI(request.path);
    const offered = Object.keys(ENDINGS).filter((each) => files.has(path + ENDINGS[each as Encoding]));
    const encoding = (offered.find((each) => request.acceptsEncodings(each)) ?? 'identity') as Encoding;
    const file = files.get(path + ENDINGS[encoding]);
    if (!file) return next();
    // An asset can be cached for ever, since its name changes with its content. A browser must check any other file
    // each time.
    const caching = path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';
    if (encoding !== 'identity') response.set('Content-Encoding', encoding);
    response
      .type(extname(path))
      .vary('Accept-Encoding')
      .set({ 'Cache-Control': caching, ETag: file.etag })
      .send(file.bytes);
  };
}
