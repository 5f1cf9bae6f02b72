import copyIcon from 'icon:ph/copy-bold';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { Button } from './button.tsx';
import { notify } from './notices.tsx';

/** Text to pass on, with a button that copies it. */
export function CopyField({ label, text }: { label: string; text: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const copy = (): void => {
    input.current?.select();
    // Not `navigator.clipboard`, which browsers withhold from plain HTTP on a home network.
    notify({ topic: 'copy', text: document.execCommand('copy') ? t().copied : t().copyByHand, seconds: 2 });
  };
  return (
    <div class="field">
      <input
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
