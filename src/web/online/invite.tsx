import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { svgUrl } from '../board/faces.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { linkTo } from '../ui/route.ts';
import { t } from './words.ts';

export function linkToRoom(code: string): string {
  return linkTo(`/room/${code}`);
}

export function QrCode({ code }: { code: string }): VNode {
  const qr = useMemo(() => svgUrl(renderSVG(linkToRoom(code), { border: 2 })), [code]);
  return <img src={qr} alt={t().qrCode} />;
}

export function Invite({ code }: { code: string }): VNode {
  return (
    <section class="sheet invite" aria-label={t().invite}>
      <QrCode code={code} />
      <p>
        <small class="aside">{t().roomCode}</small>
        <strong data-room-code>{code}</strong>
      </p>
      <CopyField label={t().link} text={linkToRoom(code)} />
    </section>
  );
}
