import playIcon from 'icon:ph/play-fill';
import trashIcon from 'icon:ph/trash-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate, formatNumber } from '../../i18n/index.ts';
import { MAX_SAVES, removeSave, type SavedGame } from '../../storage/saves.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { continueGame } from '../campaign/current.ts';
import { t } from './words.ts';
import './dialogs.css';

export function describeSave({ run: { campaign } }: SavedGame): string {
  const { difficulty, level, score } = campaign;
  return `${t().difficulty[difficulty]} · ${t().levelNumber(level + 1)} · ★ ${formatNumber(score)}`;
}

export function SavedGames({ saves, onClose }: { saves: SavedGame[]; onClose: () => void }): VNode {
  const [deleting, setDeleting] = useState<SavedGame | null>(null);
  return (
    <>
      <Dialog title={t().savedGames} onClose={onClose}>
        {saves.map((save) => (
          <div key={save.id} class="saved-game">
            <Button look="captioned" icon={playIcon} onClick={() => continueGame(save)}>
              <span>
                {describeSave(save)}
                <small>{formatDate(save.savedAt)}</small>
              </span>
            </Button>
            <Button
              icon={trashIcon}
              label={`${t().delete}: ${describeSave(save)}`}
              onClick={() => setDeleting(save)}
            />
          </div>
        ))}
        <small class="centred">{t().savedGamesLimit(MAX_SAVES)}</small>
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
