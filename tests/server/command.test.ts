import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { runCommand, scratchFolder, startCommand } from '../support/command.ts';
import { Guest } from '../support/guests.ts';

const server = await startCommand();
afterAll(() => server.stop());

const run = (...args) => runCommand(args, { LIANLIANKAN_DATA: server.data });

/** Unlike `fetch`, it sends the path and the headers as given. */
function rawGet(path, headers = {}, discard = true) {
  return new Promise((done, failed) => {
    request(server.url, { path, headers }, (response) => done(discard ? response.resume() : response))
      .on('error', failed)
      .end();
  });
}

test('it listens on loopback, and says how to let a phone in', async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  await expect.poll(server.output).toContain('--host 0.0.0.0');
  expect((await fetch(`${server.url}healthz`)).status).toBe(200);
});

test('assets are compressed and cached for good; the page is asked for again', async () => {
  const page = await fetch(server.url);
  expect(page.headers.get('cache-control')).toBe('no-cache');
  const script = (await page.text()).match(/\/assets\/[^"]+\.js/)[0];
  for (const encoding of ['br', 'gzip']) {
    const { headers } = await rawGet(script, { 'accept-encoding': encoding });
    expect(headers['content-encoding']).toBe(encoding);
    expect(headers['cache-control']).toContain('immutable');
    expect(headers['content-type']).toContain('javascript');
  }
  for (const path of ['/', '/sw.js'])
    expect((await rawGet(path, { 'if-none-match': (await rawGet(path)).headers.etag })).statusCode).toBe(304);
});

test.each(['/../cli.js', '/%2e%2e/cli.js', '/%E0%A4%A', '/%00', '/missing'])(
  '%s is refused, and it serves on',
  async (path) => {
    expect([400, 403, 404]).toContain((await rawGet(path)).statusCode);
    expect((await rawGet('/', { range: 'bytes=9-1' })).statusCode).toBe(200);
  },
);

test('a link’s preview has a title, a line, and a picture at the address that was asked for', async () => {
  const page = await (await fetch(server.url)).text();
  const tags = Object.fromEntries(
    [...page.matchAll(/"og:(\w+)" content="([^"]+)"/g)].map((tag) => tag.slice(1)),
  );
  expect(tags).toMatchObject({
    title: '连连看 Lianliankan',
    description: expect.stringContaining('Match'),
    image: `${server.url}icon-512.png`,
  });
  expect((await fetch(tags.image)).headers.get('content-type')).toBe('image/png');
  expect(await text(await rawGet('/', { host: '"><script>' }, false))).not.toContain('"><script>');
});

test('behind a trusted proxy, the picture is under the path that the proxy names', async ({
  onTestFinished,
}) => {
  const proxied = await startCommand(['--trust-proxy']);
  onTestFinished(proxied.stop);
  const pathUnder = async (prefix, { url } = proxied) => {
    const page = await (await fetch(url, { headers: { 'x-forwarded-prefix': prefix } })).text();
    return page.match(/"og:image" content="([^"]+)"/)[1].replace(url, '/');
  };
  expect(await pathUnder('/games/link')).toBe('/games/link/icon-512.png');
  expect(await pathUnder('/link/')).toBe('/link/icon-512.png');
  for (const unusable of ['/', '/"><b>', '//elsewhere.example', "/$'"])
    expect(await pathUnder(unusable)).toBe('/icon-512.png');
  expect(await pathUnder('/link', server)).toBe('/icon-512.png');
});

test('while the game is rebuilt, a running server goes on serving the whole of the old build', async ({
  onTestFinished,
}) => {
  const clone = scratchFolder();
  onTestFinished(() => rmSync(clone, { recursive: true }));
  for (const name of ['dist', 'package.json']) cpSync(name, join(clone, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(clone, 'node_modules'), 'junction');
  const command = [process.execPath, join(clone, 'dist/cli.js')];
  const running = await startCommand([], { command });
  onTestFinished(running.stop);
  const get = async (path) => (await fetch(running.url + path)).text();
  const script = (await get('')).match(/assets\/[^"]+\.js/)[0];
  rmSync(join(clone, 'dist/web/assets'), { recursive: true });
  for (const name of ['index.html', 'sw.js']) writeFileSync(join(clone, 'dist/web', name), 'the next build');
  expect(await get('')).toContain(script);
  for (const name of ['sw.js', script])
    expect(await get(name)).toBe(readFileSync(`dist/web/${name}`, 'utf8'));
});

test('an idle connection outlasts Caddy’s two minutes, so that the proxy is the one that closes it', async () => {
  const { headers } = await rawGet('/healthz', { connection: 'keep-alive' });
  expect(Number(headers['keep-alive'].match(/timeout=(\d+)/)[1])).toBeGreaterThan(120);
});

test('the systemd unit is restarted however often it fails', () => {
  const [unit, service] = readFileSync('docs/lianliankan.service', 'utf8').split('[Service]');
  expect(unit).toMatch(/^StartLimitIntervalSec=0$/m);
  expect(service).toMatch(/^Restart=always$/m);
});

test('npm start prints a few calm lines, and stopping npm stops the server', async () => {
  // Without its first step, which might rebuild under the other tests.
  const started = await startCommand([], { command: ['npm', 'start', '--ignore-scripts', '--'] });
  await expect.poll(started.output).toContain('npm run lan');
  expect(
    started
      .output()
      .split('\n')
      .filter((line) => /^[^>]/.test(line)),
  ).toHaveLength(2);
  await started.kill('SIGTERM');
  await expect
    .poll(() =>
      fetch(started.url).then(
        () => 'serving',
        () => 'stopped',
      ),
    )
    .toBe('stopped');
  await started.stop();
});

test('a second server on the same data is refused', () => {
  expect(run('--port', '0')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^lianliankan: .*another server is using it.*\n$/),
  });
});

test.each(['', 'GMT+8'])('with TZ=%s there is a daily board', async (TZ) => {
  const zoned = await startCommand([], { env: { TZ } });
  const { day } = await (await Guest.signUp(zoned.url)).call('start-daily');
  await zoned.stop();
  expect(Math.abs(Date.parse(`${day}T12:00Z`) - Date.now())).toBeLessThan(21 * 3_600_000);
});

test('a busy port gets one line', () => {
  const { port } = new URL(server.url);
  expect(run('--port', port)).toMatchObject({
    status: 1,
    stderr: `lianliankan: Port ${port} is in use. Choose another with --port.\n`,
  });
});

test.each([
  [['--prot', '1'], '--prot'],
  [['--port', 'abc'], '0 to 65535'],
  [['--port', '70000'], '0 to 65535'],
  [['--port', '-1'], '--port'],
  [['--port'], '--port'],
  [['--host', ''], '--host'],
  [['dance', 'now'], 'no command "dance"'],
  [['verify'], 'one file'],
  [['--time-zone', 'Mars/Base'], 'Asia/Shanghai'],
  [['--database', 'mysql://x'], 'postgres://'],
  [['--redis', 'redis://127.0.0.1:1'], 'needs --database'],
  [['--data', 'package.json'], 'cannot be opened'],
])('%j gets one line', (args, cause) => {
  const { status, stderr } = run(...args);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^lianliankan: .*\n$/);
  expect(stderr).toContain(cause);
});

test('a port typed in full width, with spaces, is that port', () => {
  const { port } = new URL(server.url);
  const wide = port.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
  expect(run('--port', ` ${wide} `).stderr).toContain(`Port ${port} is in use`);
});

test('a variable stands in for a flag, and the flag wins', () => {
  const { port } = new URL(server.url);
  const env = { LIANLIANKAN_DATA: server.data, LIANLIANKAN_PORT: 'abc' };
  expect(runCommand([], env).stderr).toContain('LIANLIANKAN_PORT takes');
  expect(runCommand(['--port', port], env).stderr).toContain('is in use');
});
