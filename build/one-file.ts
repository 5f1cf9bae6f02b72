import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';
import { fillShell, idOfPart, ONE_FILE_NAME, type OneFilePart } from '../src/formats/one-file.ts';
import { noticesText } from './notices.ts';

const MOST_BYTES = 2_000_000;

const NEW_WORKER = /new Worker\(\s*new URL\('([^']+)', import\.meta\.url\)[^)]*\)/g;

/** A page that is opened from a disk may not load a worker's file, so each worker's code goes into the script. */
function inlineWorkers(): Plugin {
  return {
    name: 'lianliankan-inline-workers',
    enforce: 'pre',
    transform: {
      filter: { id: /\/src\/web\/.*\.tsx?$/, code: 'new Worker(' },
      handler(code) {
        const imports: string[] = [];
        const changed = code.replace(NEW_WORKER, (_, path) => {
          const name = `InlineWorker${imports.length}`;
          imports.push(`import ${name} from '${path}?worker&inline';`);
          return `new ${name}()`;
        });
        return `${imports.join('')}${changed}`;
      },
    },
  };
}

/** The one file never has a server, and online play would be a quarter of its size. */
function withoutOnlinePlay(): Plugin {
  return {
    name: 'lianliankan-without-online-play',
    enforce: 'pre',
    load: { filter: { id: /\/src\/web\/app\/online\.tsx$/ }, handler: () => 'export {};' },
  };
}

/** An HTML parser would take either of these for markup, even inside a script's strings. */
const escapeScript = (code: string): string => code.replace(/<(?=\/script|!--)/gi, '\\x3C');

function shellOf(page: string): string {
  const element = (tag: string, part: OneFilePart, type = ''): string =>
    `<${tag}${type && ` type="${type}"`} id="${idOfPart(part)}"></${tag}>`;
  const scripts = [
    `<script>${readFileSync('src/web/public/too-old.js', 'utf8')}</script>`,
    element('script', 'script', 'module'),
    element('script', 'notices', 'text/plain'),
    element('script', 'shell', 'text/plain'),
  ];
  return page
    .replace('content="site"', 'content="file"')
    .replace(/\s*<script.*?<\/script>|\s*<link rel="(stylesheet|apple-touch-icon)".*?>/g, '')
    .replace('</head>', `${element('style', 'style')}</head>`)
    .replace('</body>', () => `${scripts.join('\n')}</body>`);
}

function joinIntoOneFile(): Plugin {
  return {
    name: 'lianliankan-one-file',
    transformIndexHtml: { order: 'pre', handler: (page) => page.replace(/<script defer.*?<\/script>/, '') },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const take = (ending: string): string => {
          const name = Object.keys(bundle).find((file) => file.endsWith(ending)) as string;
          const file: Rolldown.OutputAsset | Rolldown.OutputChunk = bundle[name];
          delete bundle[name];
          return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
        };
        const notices = `${noticesText()}\n${take('libraries.txt')}`;
        const parts: Record<OneFilePart, string> = {
          shell: encodeURIComponent(shellOf(take('.html'))),
          style: take('.css'),
          script: escapeScript(take('.js')),
          notices: escapeScript(notices.replace(/\r\n?/g, '\n')),
        };
        const source = fillShell((part) => parts[part]);
        const [leftOver, bytes] = [Object.keys(bundle), Buffer.byteLength(source)];
        if (leftOver.length > 0) this.error(`The one file would have to fetch ${leftOver.join(', ')}.`);
        if (bytes > MOST_BYTES) this.error(`The one file has ${bytes} bytes, and may have ${MOST_BYTES}.`);
        // The second copy is the one that a site and the server offer for download.
        for (const fileName of [ONE_FILE_NAME, `web/${ONE_FILE_NAME}`])
          this.emitFile({ type: 'asset', fileName, source });
      },
    },
  };
}

export function oneFilePlugins(): Plugin[] {
  return [inlineWorkers(), withoutOnlinePlay(), joinIntoOneFile()];
}
