import closeIcon from 'icon:ph/x-bold';
import { type ComponentChildren, createPortal, type VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { Button } from './button.tsx';
import { guardDialog, isEscapeDown } from './gestures.ts';
import { Overlay } from './overlay.tsx';
import { closeOnBack, goUp } from './route.ts';
import './dialog.css';

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  /** Buttons that stay in view while the rest scrolls. */
  readonly footer?: ComponentChildren;
  readonly look?: string;
  readonly outcome?: 'won' | 'lost' | 'draw';
  readonly stars?: number;
  readonly ms?: number;
  /** If this is left out, the dialog can be left only by its own buttons, and Back goes up a screen. */
  readonly onClose?: () => void;
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** A modal panel, open for as long as it is rendered. It sits in the body, so no parent's styles reach it. */
export function Dialog({
  title,
  children,
  footer,
  look = '',
  outcome,
  stars,
  ms,
  onClose,
}: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  // A drag between the panel and the backdrop, as in selecting text, also ends in a click on the dialog itself.
  const touchedPanel = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    // The browser focuses the first thing that can take focus. If that is the scrolling text, it would get a focus
    // ring, so the dialog takes the focus.
    if (document.activeElement?.matches('.dialog-body')) dialog.focus();
    guardDialog(dialog);
    // Closing a dialog gives the focus back to where it was, which merely removing it would not.
    return () => dialog.close();
  }, []);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => onClose && closeOnBack(() => close.current?.()), [!onClose]);
  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the key for a click on the backdrop
    <dialog
      ref={ref}
      class={`dialog ${look}`}
      aria-labelledby={titleId}
      data-outcome={outcome}
      data-stars={stars}
      data-ms={ms}
      tabIndex={-1}
      onPointerDown={({ target }) => {
        touchedPanel.current = target !== ref.current;
      }}
      onPointerUp={({ target }) => {
        touchedPanel.current ||= target !== ref.current;
      }}
      onClick={({ target }) => target === ref.current && !touchedPanel.current && onClose?.()}
      onCancel={(event) => {
        event.preventDefault();
        if (onClose) onClose();
        else if (!isEscapeDown()) goUp();
      }}
      // Browsers close a dialog on a second Escape even if `cancel` was prevented, so it is opened again.
      onClose={({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal()}
    >
      <div class="panel">
        <h2 id={titleId}>{title}</h2>
        {onClose && (
          <Button look="close" icon={closeIcon} action="close" label={t().close} onClick={onClose} />
        )}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div class="dialog-body" tabIndex={0}>
          {children}
        </div>
        {footer && <div class="dialog-footer">{footer}</div>}
      </div>
      <Overlay layer="dialog" />
    </dialog>,
    document.body,
  );
}

interface ConfirmProps {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  readonly no?: string;
  readonly onYes: () => void;
  readonly onNo: () => void;
}

export function Confirm({ title, text, yes, no = t().cancel, onYes, onNo }: ConfirmProps): VNode {
  const footer = (
    <>
      <Button action="cancel" autofocus onClick={onNo}>
        {no}
      </Button>
      <Button look="danger" action="confirm" onClick={onYes}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer} onClose={onNo}>
      <p class="centred">{text}</p>
    </Dialog>
  );
}
