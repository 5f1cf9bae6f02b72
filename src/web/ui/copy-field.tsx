import copyIcon from 'icon:ph/copy-bold';
import shareIcon from 'icon:ph/share-network-bold';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from './button.tsx';
import { notify } from './notices.tsx';
import { t } from './words.ts';
import './field.css';

const LOOPBACK = /\/\/(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1])[:/]/;

interface CopyFieldProps {
  readonly label: string;
  readonly text: string;
  /** Text that is meant to be read needs enough rows to show all of it. */
  readonly rows?: number;
  /** Only the buttons show, unless copying fails and the text must be copied by hand. */
  readonly hideText?: boolean;
}

/** Shows text with buttons that copy and share it. */
export function CopyField({ label, text, rows = 1, hideText }: CopyFieldProps): VNode {
  const [failed, setFailed] = useState(false);
  const isHidden = hideText && !failed;
  const input = useRef<HTMLTextAreaElement>(null);
  const copy = (): void => {
    input.current?.select();
    // `navigator.clipboard` is not used, because browsers withhold it from plain HTTP on a home network.
    const copied = document.execCommand('copy');
    setFailed(!copied);
    notify({ topic: 'copy', text: copied ? t().copied : t().copyByHand, seconds: 2 });
  };
  // Sharing is rejected when the player closes the share sheet, which needs no message.
  const share = () => navigator.share({ text }).catch(({ name }) => name === 'AbortError' || copy());
  const copyLabel = isHidden ? t().copyLink : t().copy;
  const canShare = Boolean(navigator.share);
  return (
    <>
      <div class={isHidden ? 'field buttons-only' : 'field'}>
        <textarea
          rows={rows}
          wrap={rows > 1 ? 'soft' : 'off'}
          ref={input}
          readOnly
          tabIndex={isHidden ? -1 : undefined}
          value={text}
          aria-label={label}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button look={canShare ? '' : 'gold'} icon={copyIcon} action="copy" label={copyLabel} onClick={copy}>
          {!canShare && copyLabel}
        </Button>
        {canShare && (
          <Button look="gold" icon={shareIcon} action="share" onClick={share}>
            {t().share}
          </Button>
        )}
      </div>
      {LOOPBACK.test(text) && <small class="aside">{t().loopbackNote}</small>}
    </>
  );
}
