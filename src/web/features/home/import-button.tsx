import importIcon from 'icon:ph/upload-simple-bold';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_BACKUP_BYTES, readBackup } from '../../../formats/backup-file.ts';
import type { FileProblem } from '../../../formats/files.ts';
import type { Settings } from '../../../formats/local-data.ts';
import { mergeBackup, ownPartOf } from '../../storage/backup.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Button } from '../../ui/button.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { t } from './dialog-words.ts';

interface Import {
  readonly result: ReturnType<typeof mergeBackup> | FileProblem['problem'];
  /** The file's settings, which the player may choose to use. */
  readonly offered?: Partial<Settings>;
}

async function importFile(file: File): Promise<Import> {
  if (file.size > MAX_BACKUP_BYTES) return { result: 'too-large' };
  const backup = readBackup(await file.text());
  if ('problem' in backup) return { result: backup.problem };
  const result = mergeBackup(backup);
  const { hasTakenPair: _, ...offered } = ownPartOf(backup)?.settings ?? settings.peek();
  return { result, offered };
}

function differs(offered: Partial<Settings>): boolean {
  return JSON.stringify({ ...settings.value, ...offered }) !== JSON.stringify(settings.value);
}

export function ImportButton(): VNode {
  const [{ result, offered }, setImport] = useState<Partial<Import>>({});
  const imported = result === 'imported';
  return (
    <>
      <FileButton
        name="backup"
        icon={importIcon}
        label={t().importData}
        accept=".json,application/json"
        onFile={(file) => importFile(file).then(setImport)}
      />
      {result && (
        <p class={imported ? 'centred' : 'warning'} role="alert">
          {{ ...t().fileProblems, ...t().importResults }[result]}
        </p>
      )}
      {imported && offered && differs(offered) && (
        <Button look="gold" action="use-settings" onClick={() => changeSettings(offered)}>
          {t().useItsSettings}
        </Button>
      )}
    </>
  );
}
