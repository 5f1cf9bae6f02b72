// What the host has to say. The server answers for site.json; a static host edits the file.
import noticeIcon from 'icon:ph/megaphone-fill';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Site } from '../../protocol/api.ts';
import { Icon } from './icon.tsx';
import './site.css';

const site = signal<Site | null>(null);

/** Offline there is nothing to show, and nothing to complain of. */
async function askForSite(): Promise<void> {
  site.value = await fetch('site.json')
    .then((response) => response.json())
    .catch(() => site.peek());
}

export function SiteNotice(): VNode | null {
  useEffect(() => void askForSite(), []);
  const notice = site.value?.notice;
  return notice ? (
    <p class="site-notice">
      <Icon svg={noticeIcon} />
      {notice}
    </p>
  ) : null;
}

export function SiteFooter(): VNode | null {
  const { footer, footerLink } = site.value ?? {};
  return footer ? (
    <footer class="site-footer">
      {footerLink ? (
        <a href={footerLink} target="_blank" rel="noreferrer">
          {footer}
        </a>
      ) : (
        footer
      )}
    </footer>
  ) : null;
}
