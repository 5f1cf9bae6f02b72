import type { VNode } from 'preact';
import { lazy } from '../../ui/lazy.tsx';
import { LinkedDeck } from './linked-deck.tsx';

/** Whoever only opens a link needs no reader of lists. */
const DecksPage = lazy(async () => (await import('./decks-page.tsx')).DecksPage);

/** `play` is a game's route, seen here only on the way up after a reload. */
export function Decks({ rest }: { rest: string }): VNode {
  return rest && rest !== 'play' ? <LinkedDeck code={rest} /> : <DecksPage />;
}
