import copyIcon from 'icon:ph/copy-bold';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { Button } from './button.tsx';
import { notify } from './notices.tsx';
import './field.css';

/** Text to pass on, with a button that copies it. Give it the rows that it needs, where it is to be read. */
export function CopyField({ label, text, rows = 1 }: { label: string; text: string; rows?: number }): VNode {
  const input = useRef<HTMLTextAreaElement>(null);
  const copy = (): void => {
    input.current?.select();
    // Not `navigator.clipboard`, which browsers withhold from plain HTTP on a home network.
    notify({ topic: 'copy', text: document.execCommand('copy') ? t().copied : t().copyByHand, seconds: 2 });
  };
  return (
    <div class="field">
      <textarea
        rows={rows}
        wrap={rows > 1 ? 'soft' : 'off'}
        ref={input}
        readOnly
        value={text}
        aria-label={label}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button look="gold" icon={copyIcon} action="copy" onClick={copy}>
        {t().copy}
      </Button>
    </div>
  );
}
