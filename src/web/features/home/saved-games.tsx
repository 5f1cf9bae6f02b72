import playIcon from 'icon:ph/play-fill';
import trashIcon from 'icon:ph/trash-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatMoment } from '../../i18n/index.ts';
import { openSave } from '../../play/open-game.ts';
import { removeSave, type Save } from '../../storage/saves.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { describeSave } from './describe-save.ts';
import { t } from './words.ts';
import './dialogs.css';

export function SavedGames({ saves, onClose }: { saves: Save[]; onClose: () => void }): VNode {
  const [deleting, setDeleting] = useState<Save | null>(null);
  return (
    <>
      <Dialog title={t().savedGames} onClose={onClose}>
        {saves.map((save) => (
          <div key={save.id} class="saved-game">
            <Button look="captioned" icon={playIcon} onClick={() => openSave(save.id)}>
              <span>
                {describeSave(save)}
                <small>{formatMoment(save.savedAt)}</small>
              </span>
            </Button>
            <Button
              icon={trashIcon}
              label={`${t().delete}: ${describeSave(save)}`}
              onClick={() => setDeleting(save)}
            />
          </div>
        ))}
      </Dialog>
      {deleting && (
        <Confirm
          title={t().deleteSaveQuestion}
          text={describeSave(deleting)}
          yes={t().delete}
          onNo={() => setDeleting(null)}
          onYes={() => {
            removeSave(deleting.id);
            setDeleting(null);
          }}
        />
      )}
    </>
  );
}
