import { warn } from './notices.tsx';
import { t } from './words.ts';

/** Matches WeChat, any other Android WebView, and an iOS WebView, which leaves "Safari" out of its name. */
const IN_APP_BROWSER = /MicroMessenger|; wv\)|(iPhone|iPad)(?!.*Safari)/;

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Hands the player a file: `backup.json` becomes `lianliankan-backup-2025-01-31.json`. A browser inside
 * an app silently ignores downloads, so there the file goes to the share sheet, or the player is told how to get it.
 */
export function saveFile(name: string, blob: Blob): void {
  const dated = name.replace(/\.\w+$/, `-${new Date().toLocaleDateString('sv-SE')}$&`);
  const file = new File([blob], `lianliankan-${dated}`, { type: blob.type });
  const explain = (): void => warn('file', t().cannotDownload);
  if (!IN_APP_BROWSER.test(navigator.userAgent)) download(file);
  else if (navigator.canShare?.({ files: [file] }))
    navigator.share({ files: [file] }).catch((error) => error.name === 'AbortError' || explain());
  else explain();
}

export function saveJson(name: string, value: unknown): void {
  saveFile(`${name}.json`, new Blob([JSON.stringify(value)], { type: 'application/json' }));
}
