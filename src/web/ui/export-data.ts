import { makeBackup } from '../storage/backup.ts';
import { saveJson } from './download.ts';

export function exportData(): void {
  saveJson('backup', makeBackup());
}
