// The list of a teacher's earlier rounds, which needs neither the class nor the server.
import downloadIcon from 'icon:ph/download-simple-bold';
import trashIcon from 'icon:ph/trash-fill';
import resultsIcon from 'icon:ph/trophy-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClassResult } from '../../../formats/class-result.ts';
import { formatDuration, formatMoment } from '../../i18n/index.ts';
import { type KeptResult, listClassResults, removeClassResult } from '../../storage/class-results.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { saveFile } from '../../ui/download.ts';
import { csvOf } from './report.ts';
import { t } from './words.ts';
import '../../ui/ranking.css';
import './kept-results.css';

export function downloadResults(round: Pick<ClassResult, 'players' | 'cards'>): void {
  const headings = [t().name, t().rank, t().secondsHeading, t().pairsHeading, t().missesHeading];
  saveFile('class.csv', new Blob([csvOf(round, headings)], { type: 'text/csv;charset=utf-8' }));
}

function Round({ round, onDelete }: { round: KeptResult; onDelete: () => void }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <div class="kept-round" data-class-result>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          {formatMoment(round.date)}
          <small>
            <bdi>{round.title || t().tilesOrDeck.tiles}</bdi> · {t().pupilCount(round.players.length)}
          </small>
        </summary>
        {open && (
          <table class="ranking">
            <tbody>
              {round.players.map(({ name, place, ms, pairs }, index) => (
                <tr key={index}>
                  <td>{place}</td>
                  <td class="who">
                    <bdi>{name}</bdi>
                  </td>
                  <td>{ms === null ? t().pairCount(pairs) : formatDuration(ms)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </details>
      <Button
        look="gold"
        icon={downloadIcon}
        action="download-round"
        label={t().downloadResults}
        onClick={() => downloadResults(round)}
      />
      <Button icon={trashIcon} action="delete-round" label={t().delete} onClick={onDelete} />
    </div>
  );
}

export function KeptResultsButton({ look }: { look?: string }): VNode | null {
  const [open, setOpen] = useState(false);
  const [deleting, setDeleting] = useState<KeptResult | null>(null);
  const rounds = listClassResults();
  if (rounds.length === 0) return null;
  return (
    <>
      <Button look={look} icon={resultsIcon} action="class-results" onClick={() => setOpen(true)}>
        {t().keptResults}
      </Button>
      {open && (
        <Dialog title={t().keptResults} look="wide" onClose={() => setOpen(false)}>
          {rounds.map((round) => (
            <Round key={round.id} round={round} onDelete={() => setDeleting(round)} />
          ))}
          <p class="aside">{t().keptResultsNote}</p>
        </Dialog>
      )}
      {deleting && (
        <Confirm
          title={t().deleteRoundQuestion}
          text={formatMoment(deleting.date)}
          yes={t().delete}
          onNo={() => setDeleting(null)}
          onYes={() => {
            removeClassResult(deleting.id);
            setDeleting(null);
            setOpen(rounds.length > 1);
          }}
        />
      )}
    </>
  );
}
