import flagIcon from 'icon:ph/flag-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { REPORT_REASONS, type ReportReason } from '../../protocol/api.ts';
import { call } from '../net/api.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { notify } from '../ui/notices.tsx';
import { warnOfTrouble } from './asking.tsx';
import { t } from './words.ts';

/** Tells the server's host about a player. `code` is the room, if they are met in one. */
export function ReportButton({ id, name, code }: { id: string; name: string; code?: string }): VNode {
  const [asking, setAsking] = useState(false);
  const report = (reason: ReportReason): void => {
    call('report', { id, reason, code }).then(() => {
      setAsking(false);
      notify({ topic: 'report', text: t().reported });
    }, warnOfTrouble);
  };
  return (
    <>
      <Button
        look="small plain"
        icon={flagIcon}
        action="report"
        label={t().report(name)}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Dialog title={t().report(name)} onClose={() => setAsking(false)}>
          <p class="aside centred">{t().reportNote}</p>
          {REPORT_REASONS.map((reason) => (
            <Button key={reason} action={`report-${reason}`} onClick={() => report(reason)}>
              {t().reportReasons[reason]}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
