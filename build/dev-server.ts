import { spawn } from 'node:child_process';
import type { Plugin } from 'vite';

const PORT = '8079';

/** For `npm run dev`: runs the built server beside Vite, on throwaway data, and forwards its requests. */
export function devServer(): Plugin {
  const target = `http://127.0.0.1:${PORT}`;
  return {
    name: 'lianliankan-dev-server',
    apply: 'serve',
    config: () => ({
      server: { proxy: { '^/(api/|site.json)': { target }, '^/play/': { target, ws: true } } },
    }),
    transformIndexHtml: (page) => page.replace('content="site"', 'content="server"'),
    configureServer({ httpServer }) {
      const flags = ['--port', PORT, '--data', 'node_modules/.cache/data'];
      const server = spawn(process.execPath, ['dist/cli.js', ...flags], {
        stdio: ['ignore', 'ignore', 'inherit'],
      });
      httpServer?.once('close', () => server.kill());
    },
  };
}
