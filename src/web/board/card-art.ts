// The code that sizes and writes a deck's tiles is fetched only when a deck is shown.
import { signal } from '@preact/signals';

export const cardArt = signal<typeof import('./paint/card-text.ts') | undefined>(undefined);

export function loadCardArt(): void {
  import('./paint/card-text.ts').then((loaded) => (cardArt.value = loaded));
}
