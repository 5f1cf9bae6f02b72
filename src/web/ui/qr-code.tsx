import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { renderSVG } from 'uqr';

/** A longer text makes a code too fine for a phone's camera to read from a screen. */
export const MAX_QR_LENGTH = 2000;

export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const svg = useMemo(() => renderSVG(text, { border: 2 }), [text]);
  return <img class="qr-code" src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={label} />;
}
