import filesIcon from 'icon:ph/folder-open-fill';
import type { VNode } from 'preact';
import { ThemeChoice } from '../../options/look-choice.tsx';
import { SettingsControls } from '../../options/settings-controls.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { t } from './words.ts';

export function Settings({ onFiles, onClose }: { onFiles: () => void; onClose: () => void }): VNode {
  const footer = (
    <Button icon={filesIcon} action="files" onClick={onFiles}>
      {t().files}
    </Button>
  );
  return (
    <Dialog title={t().settings} look="two-columns" footer={footer} onClose={onClose}>
      <SettingsControls />
      <ThemeChoice />
    </Dialog>
  );
}
