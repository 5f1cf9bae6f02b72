import checkIcon from 'icon:ph/check-bold';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { judgeRows } from './read-rows.ts';
import { t } from './words.ts';
import '../../ui/field.css';

interface MendProps {
  readonly cells: readonly string[];
  readonly onMend: (cells: readonly string[]) => void;
  readonly onClose: () => void;
}

export function MendDialog({ cells: [first = '', ...rest], onMend, onClose }: MendProps): VNode {
  const [front, setFront] = useState(first);
  const [back, setBack] = useState(rest.filter(Boolean).join(', '));
  const [row] = judgeRows([{ line: 1, cells: [front, back] }]);
  const submit = (event: Event): void => {
    event.preventDefault();
    if ('card' in row) onMend(row.cells);
  };
  const field = (name: 'front' | 'back', value: string, set: (value: string) => void): VNode => (
    <label>
      <small>{t().sides[name]}</small>
      <input
        name={name}
        value={value}
        autocomplete="off"
        autocapitalize="off"
        onInput={({ currentTarget }) => set(currentTarget.value)}
      />
    </label>
  );
  return (
    <Dialog title={t().mend} onClose={onClose}>
      <form class="column" onSubmit={submit}>
        <div class="field">
          {field('front', front, setFront)}
          {field('back', back, setBack)}
          {'reason' in row && <p role="alert">{t().refusals[row.reason]}</p>}
        </div>
        <Button look="primary" icon={checkIcon} action="save-card" disabled={'reason' in row}>
          {t().save}
        </Button>
      </form>
    </Dialog>
  );
}
