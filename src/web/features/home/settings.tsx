import filesIcon from 'icon:ph/folder-open-fill';
import type { VNode } from 'preact';
import { ThemeChoice } from '../../options/look-choice.tsx';
import { SettingsControls } from '../../options/settings-controls.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { t } from './words.ts';

interface SettingsProps {
  readonly onOpen: (dialog: 'files' | 'about') => void;
  readonly onClose: () => void;
}

export function Settings({ onOpen, onClose }: SettingsProps): VNode {
  const footer = (
    <>
      <Button look="small" icon={filesIcon} action="files" onClick={() => onOpen('files')}>
        {t().files}
      </Button>
      <Button look="small" action="about" onClick={() => onOpen('about')}>
        {t().about}
      </Button>
    </>
  );
  return (
    <Dialog title={t().settings} look="two-columns" footer={footer} onClose={onClose}>
      <SettingsControls />
      <ThemeChoice />
    </Dialog>
  );
}
