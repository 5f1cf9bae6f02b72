import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import homeIcon from 'icon:ph/house-fill';
import playIcon from 'icon:ph/play-fill';
import helpIcon from 'icon:ph/question-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { quitGame, restartGame } from '../features/campaign/current.ts';
import { t } from '../i18n/index.ts';
import { Button } from '../ui/button.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { CannotSave } from '../ui/storage-warnings.tsx';
import { HowToPlay } from './how-to-play.tsx';
import type { Session } from './session.ts';
import { SettingsControls } from './settings-controls.tsx';

export function GameMenu({ session, onClose }: { session: Session; onClose: () => void }): VNode {
  const [over, setOver] = useState<'help' | 'restart' | null>(null);
  const back = (): void => setOver(null);
  const resume = (): void => {
    onClose();
    session.resume();
  };
  const footer = (
    <Button look="primary" icon={playIcon} action="resume" autofocus onClick={resume}>
      {t().resume}
    </Button>
  );
  return (
    <>
      <Dialog title={t().menu} look="two-columns" footer={footer} onClose={onClose}>
        <CannotSave />
        <SettingsControls />
        <div class="row">
          <Button look="tool" icon={helpIcon} action="how-to-play" onClick={() => setOver('help')}>
            {t().howToPlay}
          </Button>
          <Button look="tool" icon={restartIcon} action="restart" onClick={() => setOver('restart')}>
            {t().restart}
          </Button>
          <Button look="tool" icon={homeIcon} action="quit" onClick={quitGame}>
            {t().quit}
          </Button>
        </div>
      </Dialog>
      {over === 'help' && <HowToPlay onClose={back} />}
      {over === 'restart' && (
        <Confirm
          title={t().restartQuestion}
          text={t().restartWarning}
          yes={t().restart}
          onNo={back}
          onYes={() => restartGame(session)}
        />
      )}
    </>
  );
}
