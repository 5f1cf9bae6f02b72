import warningIcon from 'icon:ph/warning-fill';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { type StorageProblem, storageProblems } from '../storage/store.ts';
import { Icon } from './icon.tsx';
import { warn } from './notices.tsx';

export function useStorageWarnings(): void {
  const problems = storageProblems.value;
  const told = useRef<readonly StorageProblem[]>([]);
  useEffect(() => {
    for (const problem of problems) if (!told.current.includes(problem)) warn(problem, t().storage[problem]);
    told.current = problems;
  }, [problems]);
}

/** Stays for as long as saving fails, where the notice about it has long gone. */
export function CannotSave(): VNode | null {
  if (!storageProblems.value.includes('unavailable')) return null;
  return (
    <p class="warning">
      <Icon svg={warningIcon} />
      {t().storage.unavailable}
    </p>
  );
}
