// The notice and the footer that a host can put on the first screen.
import noticeIcon from 'icon:ph/megaphone-fill';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { askHost, site } from './host.ts';
import { Icon } from './icon.tsx';
import './site.css';

export function SiteNotice(): VNode | null {
  useEffect(() => void askHost(), []);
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
