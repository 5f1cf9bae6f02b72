import type { VNode } from 'preact';
import { lazy } from '../../ui/lazy.tsx';
import { LinkedDeck } from './linked-deck.tsx';

/** The editor is loaded separately, because a pupil who only opens a deck's link never needs it. */
const DecksPage = lazy(async () => (await import('./decks-page.tsx')).DecksPage);

/** `/decks/play` is the address of a game and not a deck's code. It reaches this screen only after a reload. */
export function Decks({ rest }: { rest: string }): VNode {
  return rest && rest !== 'play' ? <LinkedDeck code={rest} /> : <DecksPage />;
}
