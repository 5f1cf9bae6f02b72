import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** The game's own licence and those of its art each ask that their text goes with every copy. */
export function noticesText(): string {
  return ['LICENSE', 'NOTICES.md'].map((name) => readFileSync(name, 'utf8')).join('\n');
}

export function notices(): Plugin {
  return {
    name: 'lianliankan-notices',
    generateBundle() {
      // The byte-order mark tells a browser the encoding when a static host does not.
      this.emitFile({ type: 'asset', fileName: 'notices.txt', source: `\ufeff${noticesText()}` });
    },
  };
}
