import flagIcon from 'icon:ph/flag-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { REPORT_REASONS, type ReportReason } from '../../protocol/api.ts';
import { call } from '../net/api.ts';
import type { Named } from '../net/people-met.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { notify } from '../ui/notices.tsx';
import { warnOfTrouble } from './asking.tsx';
import { t } from './words.ts';

interface Props {
  /** If there are several, the player is first asked whom they mean. */
  readonly people: readonly Named[];
  /** The room, if they were met in one. */
  readonly code?: string;
}

function ReportDialog({ people, code, onClose }: Props & { onClose: () => void }): VNode {
  const [chosen, setChosen] = useState(people.length === 1 ? people[0] : undefined);
  const report = ({ id }: Named, reason: ReportReason): void => {
    call('report', { id, reason, code }).then(() => {
      onClose();
      notify({ topic: 'report', text: t().reported });
    }, warnOfTrouble);
  };
  return (
    <Dialog key={chosen?.id} title={chosen ? t().report(chosen.name) : t().reportWhom} onClose={onClose}>
      <p class="aside centred">{t().reportNote}</p>
      {chosen
        ? REPORT_REASONS.map((reason) => (
            <Button key={reason} action={`report-${reason}`} onClick={() => report(chosen, reason)}>
              {t().reportReasons[reason]}
            </Button>
          ))
        : people.map((person) => (
            <Button key={person.id} action="report-player" onClick={() => setChosen(person)}>
              <bdi>{person.name}</bdi>
            </Button>
          ))}
    </Dialog>
  );
}

/** Tells the server's host about a player. */
export function ReportButton({ people, code }: Props): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button
        look="small plain"
        icon={flagIcon}
        action="report"
        label={t().report(people.map(({ name }) => name).join(', '))}
        onClick={() => setAsking(true)}
      />
      {asking && <ReportDialog people={people} code={code} onClose={() => setAsking(false)} />}
    </>
  );
}
