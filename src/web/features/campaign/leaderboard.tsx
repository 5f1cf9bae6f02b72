import replayIcon from 'icon:ph/play-circle-fill';
import trashIcon from 'icon:ph/trash-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DIFFICULTY_IDS, type DifficultyId } from '../../../content/campaign.ts';
import type { SoloRecord } from '../../../game/modes/index.ts';
import { formatDate, formatNumber } from '../../i18n/index.ts';
import { clearScores, listScores, replayOf } from '../../storage/scores.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { warn } from '../../ui/notices.tsx';
import { NobodyRanked, Place } from '../../ui/ranking.tsx';
import { t } from './words.ts';

const ReplayDialog = lazy(async () => (await import('../../play/replay/replay-buttons.tsx')).ReplayDialog);

export function ScoreTable({
  difficulty,
  highlight,
}: {
  difficulty: DifficultyId;
  highlight?: string;
}): VNode {
  const scores = listScores(difficulty);
  const [watched, setWatched] = useState<SoloRecord>();
  const watch = (id: string): void => {
    const record = replayOf(id);
    if (record) setWatched(record);
    else warn('replay', t().noReplay);
  };
  if (scores.length === 0) return <NobodyRanked text={t().noScores} />;
  return (
    <>
      <table class="ranking">
        <thead>
          <tr>
            <th>#</th>
            <th class="who">{t().name}</th>
            <th>{t().level}</th>
            <th>{t().score}</th>
            <th>
              <span class="spoken-only">{t().replay}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {scores.map(({ id, name, score, level, won, date }, index) => (
            <tr key={id} class={id === highlight ? 'mine' : ''}>
              <td>
                <Place place={index + 1} />
              </td>
              <td class="who">
                <bdi>{name || t().unnamed}</bdi>
                <small>{formatDate(date)}</small>
              </td>
              <td>{won ? t().allLevels : level + 1}</td>
              <td>
                <b>{formatNumber(score)}</b>
              </td>
              <td>
                <Button
                  look="small plain"
                  icon={replayIcon}
                  action="open-replay"
                  label={t().replay}
                  onClick={() => watch(id)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {watched && <ReplayDialog record={watched} track={0} onClose={() => setWatched(undefined)} />}
    </>
  );
}

function lastRanked(): DifficultyId {
  return (
    DIFFICULTY_IDS.flatMap(listScores).sort((one, other) => other.date - one.date)[0]?.difficulty ?? 'easy'
  );
}

export function Leaderboard({ onClose }: { onClose: () => void }): VNode {
  const [difficulty, setDifficulty] = useState(lastRanked);
  const [clearing, setClearing] = useState(false);
  const footer = listScores(difficulty).length > 0 && (
    <Button look="small" icon={trashIcon} action="clear-scores" onClick={() => setClearing(true)}>
      {t().clearScores}
    </Button>
  );
  return (
    <>
      <Dialog title={t().leaderboard} look="tall" footer={footer} onClose={onClose}>
        <Choice
          label={t().leaderboard}
          hideLabel
          options={DIFFICULTY_IDS}
          value={difficulty}
          nameOf={(id) => t().difficulty[id]}
          onChange={setDifficulty}
        />
        <ScoreTable difficulty={difficulty} />
      </Dialog>
      {clearing && (
        <Confirm
          title={t().clearScoresQuestion(t().difficulty[difficulty])}
          text={t().cannotUndo}
          yes={t().clearScores}
          onNo={() => setClearing(false)}
          onYes={() => {
            clearScores(difficulty);
            setClearing(false);
          }}
        />
      )}
    </>
  );
}
