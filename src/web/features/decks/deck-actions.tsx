import whiteboardIcon from 'icon:ph/chalkboard-simple-fill';
import saveIcon from 'icon:ph/download-simple-bold';
import printIcon from 'icon:ph/printer-fill';
import type { VNode } from 'preact';
import type { Deck } from '../../../content/decks/deck.ts';
import { writeDeckLink } from '../../../formats/deck-link.ts';
import { openWhiteboard } from '../../match/lesson.ts';
import { Button } from '../../ui/button.tsx';
import { warn } from '../../ui/notices.tsx';
import { saveOneFile } from '../../ui/one-file.ts';
import { t } from './words.ts';
import { printWorksheet } from './worksheet.tsx';

interface DeckActionsProps {
  /** Gives the deck at the moment of the press. `leavesPage` says that a game of it is about to start. */
  readonly deckFor: (leavesPage: boolean) => Deck | null;
  readonly disabled?: boolean;
}

/** The deck travels in the file as a link's code, which is only letters and digits, so no card can become markup. */
async function saveLesson(deck: Deck): Promise<void> {
  const code = await writeDeckLink(deck).catch(() => undefined);
  if (typeof code !== 'string') return warn('file', code ? t().tooLargeToShare : t().loadFailed);
  const name = deck.name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  await saveOneFile(name || 'lesson', `/decks/${code}`);
}

/** The ways to take a deck into a lesson. */
export function DeckActions({ deckFor, disabled }: DeckActionsProps): VNode {
  const button = (action: string, icon: string, label: string, use: (deck: Deck) => void): VNode => (
    <Button
      look="tool"
      icon={icon}
      action={action}
      disabled={disabled}
      onClick={() => {
        const deck = deckFor(action === 'whiteboard');
        if (deck) use(deck);
      }}
    >
      {label}
    </Button>
  );
  return (
    <>
      {button('whiteboard', whiteboardIcon, t().whiteboard, openWhiteboard)}
      {button('print', printIcon, t().print, printWorksheet)}
      {button('save-lesson', saveIcon, t().saveLesson, saveLesson)}
    </>
  );
}
