import undoIcon from 'icon:ph/arrow-u-up-left-bold';
import clearIcon from 'icon:ph/eraser-fill';
import fileIcon from 'icon:ph/folder-open-fill';
import type { VNode } from 'preact';
import { MAX_DECK_NAME_LENGTH } from '../../../content/decks/deck.ts';
import { routeIn } from '../../../formats/share-code.ts';
import { Button } from '../../ui/button.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { goTo } from '../../ui/route.ts';
import { type Editing, MAX_STORED_LENGTH } from './editing.ts';
import { MAX_LIST_FILE_BYTES } from './list/source.ts';
import { ColumnChoice, FileChoice, MeaningsChoice, RangeChoice, SectionChoice } from './list-choices.tsx';
import { ReadCards } from './read-cards.tsx';
import { t } from './words.ts';
import '../../ui/field.css';

/** A deck's link or code, or a lesson that was saved as a file, is opened and not read as a list. */
function opensAsDeck(text: string): boolean {
  const route = routeIn(text);
  if (!route?.startsWith('/decks/')) return false;
  goTo(route);
  return true;
}

export function ListEditor({ editing }: { editing: Editing }): VNode {
  const [draft, problem] = [editing.draft.value, editing.problem.value];
  const hasRows = editing.list.value.rows.length > 0;
  const open = async (file: File): Promise<void> => {
    const isPage = /\.html?$/i.test(file.name) && file.size <= MAX_LIST_FILE_BYTES;
    if (!isPage || !opensAsDeck(await file.text())) await editing.open(file);
  };
  const drop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  };
  return (
    <section class="sheet list-editor">
      <div class="column list-source">
        <h2>{draft.replaces ? t().editingDeck : t().newDeck}</h2>
        <textarea
          name="deck"
          value={editing.text}
          aria-label={t().yourList}
          placeholder={t().listExample}
          wrap="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={({ currentTarget }) =>
            opensAsDeck(currentTarget.value) || editing.type(currentTarget.value)
          }
          onDrop={drop}
        />
        <div class="row">
          <FileButton name="deck-file" icon={fileIcon} label={t().openFile} onFile={open} />
          {editing.before.value && (
            <Button icon={undoIcon} action="undo" onClick={() => editing.undo()}>
              {t().undo}
            </Button>
          )}
          {(draft.text || draft.replaces) && (
            <Button icon={clearIcon} action="clear-list" onClick={() => editing.clear()}>
              {draft.replaces ? t().cancel : t().clear}
            </Button>
          )}
        </div>
        {problem && (
          <p class="warning" role="alert">
            {problem}
          </p>
        )}
        <FileChoice editing={editing} />
        {hasRows ? (
          <>
            {draft.text.length > MAX_STORED_LENGTH && <p class="warning">{t().tooLongToStore}</p>}
            <ColumnChoice editing={editing} />
            <SectionChoice editing={editing} />
            <RangeChoice editing={editing} />
            <MeaningsChoice editing={editing} />
            <div class="field">
              <input
                name="deck-name"
                value={draft.name ?? editing.deck.value.name}
                maxLength={MAX_DECK_NAME_LENGTH}
                aria-label={t().deckName}
                placeholder={t().deckName}
                autocomplete="off"
                onInput={({ currentTarget }) => editing.choose({ name: currentTarget.value })}
              />
            </div>
          </>
        ) : (
          <p class="aside">{t().listSources}</p>
        )}
      </div>
      {hasRows && (
        <div class="column read-cards">
          <ReadCards editing={editing} />
        </div>
      )}
    </section>
  );
}
