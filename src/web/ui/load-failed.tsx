import type { VNode } from 'preact';
import { t } from '../i18n/index.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { reloadToLatest } from './offline.ts';

export function LoadFailed({ onClose }: { onClose?: () => void }): VNode {
  const footer = (
    <Button look="primary" autofocus onClick={reloadToLatest}>
      {t().reload}
    </Button>
  );
  return (
    <Dialog title={t().title} footer={footer} onClose={onClose}>
      <p class="centred">{t().loadFailed}</p>
    </Dialog>
  );
}
