import playIcon from 'icon:ph/play-fill';
import trashIcon from 'icon:ph/trash-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatMoment } from '../../i18n/index.ts';
import { removeSave, type SaveHeading } from '../../storage/saves.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { t } from './words.ts';
import './dialogs.css';

export interface SaveActions {
  describe(save: SaveHeading): string;
  open(save: SaveHeading): void;
}

interface SavedGamesProps extends SaveActions {
  readonly saves: readonly SaveHeading[];
  readonly onClose: () => void;
}

export function SavedGames({ saves, describe, open, onClose }: SavedGamesProps): VNode {
  const [deleting, setDeleting] = useState<SaveHeading | null>(null);
  return (
    <>
      <Dialog title={t().savedGames} onClose={onClose}>
        {saves.map((save) => (
          <div key={save.id} class="saved-game">
            <Button look="captioned" icon={playIcon} onClick={() => open(save)}>
              <span>
                {describe(save)}
                <small>{formatMoment(save.savedAt)}</small>
              </span>
            </Button>
            <Button
              icon={trashIcon}
              label={`${t().delete}: ${describe(save)}`}
              onClick={() => setDeleting(save)}
            />
          </div>
        ))}
      </Dialog>
      {deleting && (
        <Confirm
          title={t().deleteSaveQuestion}
          text={describe(deleting)}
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
