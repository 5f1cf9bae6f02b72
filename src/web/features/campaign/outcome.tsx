import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import homeIcon from 'icon:ph/house-fill';
import trophyIcon from 'icon:ph/trophy-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ReplayButtons } from '../../play/replay/replay-buttons.tsx';
import type { Session } from '../../play/session.ts';
import { listScores, nameScore } from '../../storage/scores.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Confetti } from '../../ui/confetti.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { NameForm } from '../../ui/name-form.tsx';
import { CannotSave } from '../../ui/storage-warnings.tsx';
import { BonusSum } from './bonus-sum.tsx';
import { quitGame, restartGame } from './current.ts';
import { ScoreTable } from './leaderboard.tsx';
import { Progress } from './progress.tsx';
import { t } from './words.ts';

export function Outcome({ session }: { session: Session }): VNode {
  const campaign = session.campaign.value;
  const { phase, difficulty } = campaign;
  const [named, setNamed] = useState(false);
  const place = listScores(difficulty).findIndex(({ id }) => id === session.id) + 1;
  const won = phase.type === 'won';
  const keepName = (name: string): void => {
    nameScore(session.id, name);
    changeSettings({ name });
  };
  const saveName = (name: string): void => {
    keepName(name);
    setNamed(true);
  };
  const footer = (
    <>
      <Button icon={homeIcon} action="quit" onClick={quitGame}>
        {t().quit}
      </Button>
      <Button look="primary" icon={restartIcon} action="play-again" onClick={() => restartGame(session)}>
        {t().playAgain}
      </Button>
    </>
  );
  return (
    <Dialog
      title={won ? t().won : t().lost}
      look="result two-columns"
      outcome={won ? 'won' : 'lost'}
      footer={footer}
    >
      {won && <Confetti />}
      <p class="verdict">
        {won && <Icon svg={trophyIcon} />}
        {phase.type === 'lost' ? t().lossReason[phase.reason] : t().wonDetail}
      </p>
      <Progress campaign={campaign} />
      {named && <ScoreTable difficulty={difficulty} highlight={session.id} />}
      {!named && won && <BonusSum bonus={phase.bonus} />}
      {!named && place > 0 && (
        <NameForm
          label={t().ranked(place)}
          initial={settings.value.name}
          action="save-score"
          onSave={saveName}
          onDraft={keepName}
        />
      )}
      <ReplayButtons record={session.run.value.record} track={campaign.level} />
      <CannotSave />
    </Dialog>
  );
}
