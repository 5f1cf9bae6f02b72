import exportIcon from 'icon:ph/download-simple-bold';
import replayIcon from 'icon:ph/play-circle-fill';
import importIcon from 'icon:ph/upload-simple-bold';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readBackup } from '../../../formats/backup-file.ts';
import { type FileProblem, MAX_FILE_BYTES } from '../../../formats/files.ts';
import { readReplay } from '../../../formats/replay-file.ts';
import type { AnyRecord } from '../../../game/tracks.ts';
import { ReplayDialog } from '../../play/replay/replay-buttons.tsx';
import { makeBackup, mergeBackup } from '../../storage/backup.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { saveJson } from '../../ui/download.ts';
import { FileButton } from '../../ui/file-button.tsx';
import { t } from './dialog-words.ts';

interface JsonButtonProps<T> {
  readonly name: string;
  readonly icon: string;
  readonly label: string;
  readonly read: (text: string) => T | FileProblem;
  readonly onRead: (content: T | FileProblem) => void;
}

function JsonButton<T>({ read, onRead, ...button }: JsonButtonProps<T>): VNode {
  const open = async (file: File): Promise<void> =>
    onRead(file.size > MAX_FILE_BYTES ? { problem: 'too-large' } : read(await file.text()));
  return <FileButton {...button} accept=".json,application/json" onFile={open} />;
}

export function Files({ onClose }: { onClose: () => void }): VNode {
  const [message, setMessage] = useState('');
  const [record, setRecord] = useState<AnyRecord>();
  const openReplay = (read: ReturnType<typeof readReplay>): void => {
    setMessage('problem' in read ? t().fileProblems[read.problem] : '');
    if (!('problem' in read)) setRecord(read);
  };
  const importBackup = (read: ReturnType<typeof readBackup>): void => {
    if ('problem' in read) setMessage(t().fileProblems[read.problem]);
    else setMessage(t().importResults[mergeBackup(read)]);
  };
  return (
    <>
      <Dialog title={t().files} onClose={onClose}>
        <JsonButton
          name="replay"
          icon={replayIcon}
          label={t().openReplay}
          read={readReplay}
          onRead={openReplay}
        />
        <Button icon={exportIcon} action="export" onClick={() => saveJson('backup', makeBackup())}>
          {t().exportData}
        </Button>
        <JsonButton
          name="backup"
          icon={importIcon}
          label={t().importData}
          read={readBackup}
          onRead={importBackup}
        />
        <p class="aside">{t().backupNote}</p>
        {message && (
          <p class={message === t().importResults.imported ? 'centred' : 'warning'} role="alert">
            {message}
          </p>
        )}
      </Dialog>
      {record && <ReplayDialog record={record} track={0} onClose={() => setRecord(undefined)} />}
    </>
  );
}
