import warningIcon from 'icon:ph/warning-fill';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { clutter } from '../storage/space.ts';
import { type StorageProblem, storageProblems } from '../storage/store.ts';
import { Button } from './button.tsx';
import { linksWork } from './host.ts';
import { Icon } from './icon.tsx';
import { warn } from './notices.tsx';

function describe(problem: StorageProblem): string {
  if (problem !== 'unavailable') return t().storage[problem];
  const toDelete = clutter();
  // Some browsers give no storage to a page that was opened from a disk.
  return toDelete ? t().storageFull[toDelete] : linksWork ? t().storage[problem] : t().cannotSaveFromFile;
}

function exportNow(): void {
  import('./export-data.ts').then(
    ({ exportData }) => exportData(),
    () => warn('file', t().loadFailed),
  );
}

export function useStorageWarnings(): void {
  const problems = storageProblems.value;
  const told = useRef<readonly StorageProblem[]>([]);
  useEffect(() => {
    for (const problem of problems) if (!told.current.includes(problem)) warn(problem, describe(problem));
    told.current = problems;
  }, [problems]);
}

/** The notice about a failed save goes after a few seconds. This line stays for as long as saving fails. */
export function CannotSave(): VNode | null {
  if (!storageProblems.value.includes('unavailable')) return null;
  return (
    <p class="warning">
      <Icon svg={warningIcon} />
      {describe('unavailable')}
      <Button look="small" action="export-now" onClick={exportNow}>
        {t().exportNow}
      </Button>
    </p>
  );
}
