import undoIcon from 'icon:ph/arrow-u-up-left-bold';
import clearIcon from 'icon:ph/eraser-fill';
import fileIcon from 'icon:ph/folder-open-fill';
import type { VNode } from 'preact';
import { MAX_DECK_NAME_LENGTH } from '../../../content/decks/deck.ts';
import { Button } from '../../ui/button.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { BLANK, nameOf } from './draft.ts';
import type { Editing } from './editing.ts';
import { ReadCards } from './read-cards.tsx';
import { t } from './words.ts';
import '../../ui/field.css';

export function ListEditor({ editing }: { editing: Editing }): VNode {
  const [draft, problem, workbook] = [editing.draft.value, editing.problem.value, editing.workbook.value];
  const drop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    editing.open(file);
  };
  return (
    <section class="sheet list-editor">
      <h2>{draft.replaces ? t().editingDeck : t().newDeck}</h2>
      <textarea
        name="deck"
        value={editing.text}
        aria-label={t().yourList}
        placeholder={t().listExample}
        autocapitalize="off"
        spellcheck={false}
        onInput={({ currentTarget }) => editing.type(currentTarget.value)}
        onDrop={drop}
      />
      <div class="row">
        <FileButton
          name="deck-file"
          icon={fileIcon}
          label={t().openFile}
          onFile={(file) => editing.open(file)}
        />
        {editing.before.value && (
          <Button icon={undoIcon} action="undo" onClick={() => editing.undo()}>
            {t().undo}
          </Button>
        )}
        {(draft.text || draft.replaces) && (
          <Button icon={clearIcon} action="clear-list" onClick={() => editing.change(BLANK)}>
            {draft.replaces ? t().cancel : t().clear}
          </Button>
        )}
      </div>
      {problem && (
        <p class="warning" role="alert">
          {problem}
        </p>
      )}
      {workbook?.sheets.map((sheet) => (
        <Button
          key={sheet}
          look="small"
          action="other-sheet"
          onClick={() => editing.open(workbook.file, sheet)}
        >
          {t().otherSheet(sheet)}
        </Button>
      ))}
      {draft.rows.length === 0 ? (
        <p class="aside">{t().listSources}</p>
      ) : (
        <>
          <div class="field">
            <input
              name="deck-name"
              value={nameOf(draft)}
              maxLength={MAX_DECK_NAME_LENGTH}
              aria-label={t().deckName}
              placeholder={t().deckName}
              autocomplete="off"
              onInput={({ currentTarget }) => editing.rename(currentTarget.value)}
            />
          </div>
          <ReadCards editing={editing} />
        </>
      )}
    </section>
  );
}
