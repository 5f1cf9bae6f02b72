import { log } from '../server/log.ts';
import { serveMetrics } from '../server/metrics.ts';
import { type RunningServer, startServer } from '../server/server.ts';
import { failing, open } from './data.ts';
import { type Flags, UsageError } from './flags.ts';
import { greeting } from './greeting.ts';

/** With the database down, waiting longer would save nothing: what is unstored was never acknowledged. */
const STOP_WITHIN_MS = 3000;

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
}

export async function serve(flags: Flags, pages: string): Promise<string> {
  const { port, host, redis, 'metrics-port': metricsPort } = flags;
  if (redis && !flags.database)
    throw new UsageError('--redis needs --database: processes cannot share a SQLite folder.');
  log.level = flags['log-level'];
  // Colyseus sends commands to Redis without waiting for them, and one that fails must not end every match.
  process.on('unhandledRejection', (err) =>
    log.error({ err }, 'a promise was rejected, and nobody was waiting'),
  );
  if (metricsPort !== undefined)
    await serveMetrics(metricsPort).catch(explaining('--metrics-port', metricsPort, host));
  const options = {
    port,
    host,
    pages,
    redis,
    publicPath: flags['public-path'],
    trustProxy: flags['trust-proxy'],
    timeZone: flags['time-zone'],
  };
  const server = await startServer(await open(flags), options).catch(explaining('--port', port, host));
  stopOnSignals(server);
  return greeting(server.address);
}
