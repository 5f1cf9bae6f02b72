import { once } from 'node:events';
import { rmSync } from 'node:fs';
import express from 'express';
import { scratchFolder } from './command.ts';

/** Serves an empty folder under a sub-path, as a plain static host would. The test fills the folder. */
export async function withStaticHost(use) {
  const folder = scratchFolder();
  const host = express().use('/games', express.static(folder)).listen(0, '127.0.0.1');
  await once(host, 'listening');
  try {
    await use(folder, `http://127.0.0.1:${host.address().port}/games/`);
  } finally {
    host.close();
    rmSync(folder, { recursive: true });
  }
}
