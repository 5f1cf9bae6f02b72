import { gzipSync } from 'node:zlib';
import { type Request, Router } from 'express';
import { ONE_FILE_NAME } from '../formats/one-file.ts';
import { readBuiltFiles, sendBuiltFiles } from './built-files.ts';

const PREVIEW = {
  type: 'website',
  title: '连连看 Lianliankan',
  description: '来一起玩连连看，点开就能玩。Match the tiles with me: it plays right in your browser.',
  'image:width': '512',
  'image:height': '512',
};

/** The address at which the browser sees the page. Behind a proxy, only the proxy knows its scheme and path. */
function publicAddressOf(request: Request, trustProxy: boolean): string {
  const forwarded = (name: string): string => (trustProxy && request.get(`x-forwarded-${name}`)) || '';
  const host = request.get('host')?.match(/^[\w.:[\]-]+$/)?.[0] ?? 'localhost';
  const path = forwarded('prefix').match(/^(\/[\w.~%-]+)*(?=\/?$)/)?.[0] ?? '';
  return `${forwarded('proto') === 'https' ? 'https' : 'http'}://${host}${path}/`;
}

/** The tags from which a chat app makes its preview of a link. The picture needs an absolute address. */
function previewTags(address: string): string {
  return Object.entries({ image: `${address}icon-512.png`, ...PREVIEW })
    .map(([name, content]) => `<meta property="og:${name}" content="${content}" />`)
    .join('');
}

/** Serves the built page as it is now, whatever happens to the folder later. */
export function servePages(folder: string, trustProxy: boolean): Router {
  const files = readBuiltFiles(folder);
  const index = files.get('/index.html');
  if (!index) throw new Error(`${JSON.stringify(folder)} has no index.html. Run npm run build`);
  // The mark tells the page that online play is on offer: see web/ui/host.ts.
  const page = index.bytes.toString().replace('content="site"', 'content="server"');
  return Router()
    .get(['/', '/index.html'], (request, response) => {
      const tags = previewTags(publicAddressOf(request, trustProxy));
      const html = page.replace('</title>', `</title>${tags}`);
      response.type('html').vary('Accept-Encoding').set('Cache-Control', 'no-cache');
      // The tags differ from host to host, so this is the one file that the build cannot compress.
      if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(gzipSync(html));
      else response.send(html);
    })
    .get(`/${ONE_FILE_NAME}`, (_request, response, next) => {
      // Its script is inline, which this server's security policy forbids, so it is offered only for saving.
      response.attachment(ONE_FILE_NAME);
      next();
    })
    .get('/*path', sendBuiltFiles(files));
}
