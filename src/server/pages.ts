import { sep } from 'node:path';
import type { RequestHandler } from 'express';
import expressStaticGzip from 'express-static-gzip';

/** Serves the built page from the copies that the build compressed. */
export function servePages(folder: string): RequestHandler {
  return expressStaticGzip(folder, {
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: {
      acceptRanges: false,
      setHeaders(response, path) {
        // An asset's name changes with its content; everything else must be asked for again.
        const fixed = path.includes(`${sep}assets${sep}`, folder.length - 1);
        response.setHeader('Cache-Control', fixed ? 'public, max-age=31536000, immutable' : 'no-cache');
      },
    },
  });
}
