import preact from '@preact/preset-vite';
import { build } from 'vite';
import { artPlugins } from '../../build/art.ts';

let built = null;

/** Opens board-page.tsx, which is built once and served from memory. */
export async function openBoardPage(page) {
  built ??= build({
    configFile: false,
    logLevel: 'error',
    plugins: [preact(), artPlugins()],
    build: {
      write: false,
      cssCodeSplit: false,
      rolldownOptions: {
        input: 'tests/support/board-page.tsx',
        checks: { pluginTimings: false, ineffectiveDynamicImport: false },
        output: { entryFileNames: 'page.js', assetFileNames: 'page.[ext]' },
      },
    },
  });
  const { output } = await built;
  await page.route('http://localhost/**', (route) => {
    const file = output.find(({ fileName }) => route.request().url().endsWith(fileName));
    if (file)
      return route.fulfill({
        body: file.code ?? Buffer.from(file.source),
        contentType: file.code && 'text/javascript',
      });
    return route.fulfill({
      contentType: 'text/html',
      body: '<!doctype html><meta name="viewport" content="width=device-width"><link rel="stylesheet" href="page.css"><script type="module" src="page.js"></script>',
    });
  });
  await page.goto('http://localhost/');
  await page.waitForFunction(() => window.boards);
}
