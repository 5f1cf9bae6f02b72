// What the first screen offers between games: a new version, or once, advice on keeping one's progress.
import updateIcon from 'icon:ph/arrows-clockwise-bold';
import keepIcon from 'icon:ph/shield-check-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { markAdvised, needsAdvice } from '../../storage/keeping.ts';
import { Button } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { newVersionReady } from '../../ui/offline.ts';
import { t } from './words.ts';

const Advice = lazy(async () => (await import('./advice.tsx')).Advice);

export function Offer({ onFiles }: { onFiles: () => void }): VNode {
  const [advising, setAdvising] = useState(false);
  const close = (): void => {
    markAdvised();
    setAdvising(false);
  };
  const showFiles = (): void => {
    close();
    onFiles();
  };
  return (
    <>
      {newVersionReady.value ? (
        <Button look="small gold offer" icon={updateIcon} action="update" onClick={() => location.reload()}>
          {t().newVersion}
        </Button>
      ) : (
        needsAdvice() && (
          <Button
            look="small gold offer"
            icon={keepIcon}
            action="keep-progress"
            onClick={() => setAdvising(true)}
          >
            {t().keepProgress}
          </Button>
        )
      )}
      {advising && <Advice onFiles={showFiles} onClose={close} />}
    </>
  );
}
