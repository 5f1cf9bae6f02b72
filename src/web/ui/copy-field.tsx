import copyIcon from 'icon:ph/copy-bold';
import shareIcon from 'icon:ph/share-network-bold';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import { notify } from './notices.tsx';
import { t } from './words.ts';
import './field.css';

const LOOPBACK = /\/\/(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1])[:/]/;

/** Shows text with buttons that copy and share it. Give `rows` if the player should be able to read all of it. */
export function CopyField({ label, text, rows = 1 }: { label: string; text: string; rows?: number }): VNode {
  const input = useRef<HTMLTextAreaElement>(null);
  const copy = (): void => {
    input.current?.select();
    // `navigator.clipboard` is not used, because browsers withhold it from plain HTTP on a home network.
    notify({ topic: 'copy', text: document.execCommand('copy') ? t().copied : t().copyByHand, seconds: 2 });
  };
  // Sharing is rejected when the player closes the share sheet, which needs no message.
  const share = () => navigator.share({ text }).catch(({ name }) => name === 'AbortError' || copy());
  const canShare = Boolean(navigator.share);
  return (
    <>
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
        <Button look={canShare ? '' : 'gold'} icon={copyIcon} action="copy" label={t().copy} onClick={copy}>
          {!canShare && t().copy}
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
