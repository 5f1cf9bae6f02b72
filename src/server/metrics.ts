import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { Counter, collectDefaultMetrics, Gauge, Histogram, register } from 'prom-client';
import { log } from './log.ts';

export const metrics = {
  rooms: new Gauge({ name: 'lianliankan_rooms', help: 'Rooms that this process holds.' }),
  players: new Gauge({ name: 'lianliankan_players', help: 'Sockets open to players and watchers.' }),
  moves: new Counter({ name: 'lianliankan_moves_total', help: 'Actions checked and stored.' }),
  acknowledgement: new Histogram({
    name: 'lianliankan_acknowledgement_seconds',
    help: 'From an action being accepted to its being stored and sent.',
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
  }),
};

/** The metrics have a port of their own on loopback, so that players can never reach them. */
export async function serveMetrics(port: number): Promise<void> {
  collectDefaultMetrics();
  const app = express().get('/metrics', async (_, response) => {
    response.type(register.contentType).send(await register.metrics());
  });
  const server = app.listen(port, '127.0.0.1');
  await once(server, 'listening');
  log.info({ port: (server.address() as AddressInfo).port }, 'serving metrics');
}
