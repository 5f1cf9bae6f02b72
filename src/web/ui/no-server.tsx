import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Backdrop } from './backdrop.tsx';
import { Dialog } from './dialog.tsx';
import { askHost } from './host.ts';
import { goTo } from './route.ts';
import { t } from './words.ts';

/** Stands in for an online screen whose address was typed or followed in a copy that has no server. */
export function NoServer(): VNode {
  // The host may have gained a server since this page was kept for offline play.
  useEffect(() => void askHost(), []);
  return (
    <main>
      <Backdrop scene={0} />
      <Dialog title={t().title} onClose={() => goTo('/')}>
        <p class="centred">{t().noServer}</p>
      </Dialog>
    </main>
  );
}
