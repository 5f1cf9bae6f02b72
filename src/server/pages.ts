import { readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { type Request, Router } from 'express';
import expressStaticGzip from 'express-static-gzip';

const PREVIEW = {
  type: 'website',
  title: '连连看 Lianliankan',
  description: '来一起玩连连看，点开就能玩。Match the tiles with me: it plays right in your browser.',
  'image:width': '512',
  'image:height': '512',
};

/** What a chat app shows for a link. Its picture needs an absolute address, which only a request can tell. */
function previewTags(request: Request, trustProxy: boolean): string {
  const secure = trustProxy && request.get('x-forwarded-proto') === 'https';
  const host = request.get('host')?.match(/^[\w.:[\]-]+$/)?.[0] ?? 'localhost';
  return Object.entries({ image: `${secure ? 'https' : 'http'}://${host}/icon-512.png`, ...PREVIEW })
    .map(([name, content]) => `<meta property="og:${name}" content="${content}" />`)
    .join('');
}

/** Serves the built page, from the copies that the build compressed. */
export function servePages(folder: string, trustProxy: boolean): Router {
  // The mark tells the page that online play is on offer: see web/ui/host.ts.
  const page = readFileSync(join(folder, 'index.html'), 'utf8').replace('content="site"', 'content="server"');
  return Router()
    .get(['/', '/index.html'], (request, response) => {
      response
        .set('Cache-Control', 'no-cache')
        .send(page.replace('</title>', `</title>${previewTags(request, trustProxy)}`));
    })
    .use(
      expressStaticGzip(folder, {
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
      }),
    );
}
