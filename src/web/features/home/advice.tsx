import type { VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { hasServer, isOneFile, linksWork } from '../../ui/host.ts';
import { t } from './dialog-words.ts';

/** How to keep one's progress from being erased. */
export function Advice({ onFiles, onClose }: { onFiles: () => void; onClose: () => void }): VNode {
  const footer = (
    <Button look="primary" action="files" onClick={onFiles}>
      {t().files}
    </Button>
  );
  return (
    <Dialog title={t().keepProgress} footer={footer} onClose={onClose}>
      <p>{linksWork ? t().keptInBrowser : t().keptBesideFile}</p>
      <p>{isOneFile ? t().keepByExporting : t().keepByInstalling}</p>
      {hasServer() && <p>{t().keepRecoveryCode}</p>}
    </Dialog>
  );
}
