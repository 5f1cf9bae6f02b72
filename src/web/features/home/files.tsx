import exportIcon from 'icon:ph/download-simple-bold';
import replayIcon from 'icon:ph/play-circle-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type FileProblem, MAX_FILE_BYTES } from '../../../formats/files.ts';
import { readReplay } from '../../../formats/replay-file.ts';
import type { AnyRecord } from '../../../game/tracks.ts';
import { ReplayDialog } from '../../play/replay/replay-buttons.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { exportData } from '../../ui/export-data.ts';
import { FileButton } from '../../ui/file-button.tsx';
import { OpenPassedOn } from '../../ui/pass-on.tsx';
import { t } from './dialog-words.ts';
import { ImportButton } from './import-button.tsx';

export function Files({ onClose }: { onClose: () => void }): VNode {
  const [problem, setProblem] = useState<FileProblem['problem']>();
  const [record, setRecord] = useState<AnyRecord>();
  const openReplay = async (file: File): Promise<void> => {
    const read =
      file.size > MAX_FILE_BYTES ? ({ problem: 'too-large' } as const) : readReplay(await file.text());
    setProblem('problem' in read ? read.problem : undefined);
    if (!('problem' in read)) setRecord(read);
  };
  return (
    <>
      <Dialog title={t().files} onClose={onClose}>
        <OpenPassedOn />
        <FileButton
          name="replay"
          icon={replayIcon}
          label={t().openReplay}
          accept=".json,application/json"
          onFile={openReplay}
        />
        {problem && (
          <p class="warning" role="alert">
            {t().fileProblems[problem]}
          </p>
        )}
        <Button icon={exportIcon} action="export" onClick={exportData}>
          {t().exportData}
        </Button>
        <ImportButton />
        <p class="aside">{t().backupNote}</p>
      </Dialog>
      {record && <ReplayDialog record={record} track={0} onClose={() => setRecord(undefined)} />}
    </>
  );
}
