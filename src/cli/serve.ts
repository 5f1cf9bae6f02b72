import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { log } from '../server/log.ts';
import { serveMetrics } from '../server/metrics.ts';
import type { RunningServer } from '../server/server.ts';
import { DeckDealer } from '../server/worker/deck-dealer.ts';
import { StoreThreads } from '../server/worker/threads.ts';
import { failing, prepareToServe } from './data.ts';
import { DEFAULT_PORT, type Flags, UsageError } from './flags.ts';
import { greeting, urlToOpen } from './greeting.ts';
import { findPort, tryPort } from './ports.ts';

/** If the database is down, the server stops waiting for it. No player loses by that: an unstored move was never acknowledged. */
const STOP_WITHIN_MS = 3000;
const PARENT = process.ppid;

const HOW_TO_STOP = `Keep this window open while you play. To stop the game, close it or press Ctrl+C.
玩的时候请不要关闭这个窗口。想停止游戏，关闭它或按 Ctrl+C。`;
const ALREADY_RUNNING = `The game is already running in another window. To stop the game, close that one.
游戏已经在另一个窗口里运行。想停止游戏，请关闭那个窗口。`;

function explaining(flag: string, port: number, host: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    if (error.code === 'EADDRINUSE')
      throw new UsageError(`Port ${port} is in use. Choose another with ${flag}.`);
    if (error.code === 'EACCES')
      throw new UsageError(`This user may not listen on port ${port}. Choose another with ${flag}.`);
    if (error.syscall === 'listen' || error.syscall === 'getaddrinfo') {
      throw new UsageError(`${JSON.stringify(host)} is not an address of this computer. Check --host.`);
    }
    return failing('The server cannot start')(error);
  };
}

function stopOnSignals(server: RunningServer): void {
  let stopping = false;
  const stop = (): void => {
    if (stopping) return;
    stopping = true;
    log.info('stopping');
    const giveUp = (err?: unknown): never => {
      log.error({ err }, 'stopped without the database; nothing that was acknowledged is lost');
      process.exit(1);
    };
    setTimeout(giveUp, STOP_WITHIN_MS);
    server.stop().then(() => process.exit(0), giveUp);
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  // npm passes a signal only to the shell that started this process. So the server also stops when that shell ends.
  if (/^(start|lan|npx)$/.test(process.env.npm_lifecycle_event ?? ''))
    setInterval(() => process.ppid === PARENT || stop(), 200);
}

/** Lines that start with # are remarks. */
async function readBlockedWords(file: string): Promise<string[]> {
  const bytes = await readFile(file).catch(failing('The file in --blocked-words cannot be read'));
  if (!isUtf8(bytes)) throw new UsageError('The file in --blocked-words is not UTF-8. Save it as that.');
  return bytes
    .toString()
    .split(/[\r\n]+/)
    .filter((line) => !line.trim().startsWith('#'));
}

/** `built` is the folder that the build wrote. */
async function start(flags: Flags, port: number, built: URL): Promise<RunningServer> {
  const { host, data, database, redis, 'metrics-port': metricsPort } = flags;
  if (redis && !database)
    throw new UsageError('--redis needs --database: processes cannot share a SQLite folder.');
  log.level = flags['log-level'];
  // Colyseus does not wait for all that it starts, and a promise that fails must not end every match.
  process.on('unhandledRejection', (err) =>
    log.error({ err }, 'a promise was rejected, and nobody was waiting'),
  );
  if (metricsPort !== undefined)
    await serveMetrics(metricsPort).catch(explaining('--metrics-port', metricsPort, host));
  const blockedWords = flags['blocked-words'] ? await readBlockedWords(flags['blocked-words']) : [];
  // A port in use is reported first, because checking the database may take a while.
  await tryPort(port, host).catch(explaining('--port', port, host));
  await prepareToServe(flags);
  const settings = { data, database, blockedWords, timeZone: flags['time-zone'], logLevel: log.level };
  const threads = new StoreThreads(new URL('store-thread.js', built), settings);
  const dealer = new DeckDealer(new URL('deal-thread.js', built));
  // The server's code is imported here so that it loads while the threads start.
  const { startServer } = await import('../server/server.ts');
  const options = {
    port,
    host,
    pages: fileURLToPath(new URL('web', built)),
    redis,
    publicPath: flags['public-path'],
    trustProxy: flags['trust-proxy'],
    site: {
      server: true,
      notice: flags.notice || null,
      footer: flags.footer || null,
      footerLink: flags['footer-link'] ?? null,
    },
  };
  const server = await startServer(threads, dealer, options).catch(explaining('--port', port, host));
  stopOnSignals(server);
  return server;
}

/** If no browser can be started, the address is still there in the greeting. */
async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await open(url).catch((err) => log.info({ err }, 'no browser could be opened'));
}

export async function serve(flags: Flags, built: URL): Promise<string> {
  const { open, host } = flags;
  const { port, isRunning } =
    open && flags.port === undefined
      ? await findPort(DEFAULT_PORT, host)
      : { port: flags.port ?? DEFAULT_PORT, isRunning: false };
  const place = isRunning ? { address: host, port } : (await start(flags, port, built)).address;
  if (!open) return greeting(place);
  await openBrowser(urlToOpen(place));
  return `${greeting(place)}\n\n${isRunning ? ALREADY_RUNNING : HOW_TO_STOP}`;
}
