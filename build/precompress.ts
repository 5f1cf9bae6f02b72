import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Writes Brotli and gzip copies of the page's files at the best level, so that the server need not compress them. */
export function precompress(): Plugin {
  return {
    name: 'lianliankan-precompress',
    writeBundle({ dir = '' }, bundle) {
      const names = [...Object.keys(bundle), 'too-old.js'];
      for (const name of names.filter((file) => /\.(js|css|html|txt)$/.test(file))) {
        const path = join(dir, name);
        const bytes = readFileSync(path);
        writeFileSync(`${path}.br`, brotliCompressSync(bytes));
        writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
      }
    },
  };
}
