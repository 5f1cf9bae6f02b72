import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { svgUrl } from '../../../board/faces.ts';
import { CopyField } from '../../../ui/copy-field.tsx';
import { linkTo } from '../../../ui/route.ts';
import { t } from '../words.ts';

export function Invite({ code }: { code: string }): VNode {
  const link = linkTo(`/room/${code}`);
  const qr = useMemo(() => svgUrl(renderSVG(link, { border: 2 })), [link]);
  return (
    <section class="sheet invite" aria-label={t().invite}>
      <img src={qr} alt={t().qrCode} />
      <p>
        <small class="aside">{t().roomCode}</small>
        <strong data-room-code>{code}</strong>
      </p>
      <CopyField label={t().link} text={link} />
    </section>
  );
}
