import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { svgUrl } from '../../board/faces.ts';
import { words } from '../../i18n/online.ts';
import { linkTo } from '../../route.ts';
import { CopyField } from '../../ui/copy-field.tsx';

export function Invite({ code }: { code: string }): VNode {
  const link = linkTo(`/room/${code}`);
  const qr = useMemo(() => svgUrl(renderSVG(link, { border: 2 })), [link]);
  return (
    <section class="sheet invite" aria-label={words().invite}>
      <img src={qr} alt={words().qrCode} />
      <p>
        <small class="aside">{words().roomCode}</small>
        <strong data-room-code>{code}</strong>
      </p>
      <CopyField label={words().link} text={link} />
      {/^(localhost|127\.|\[::1])/.test(location.hostname) && (
        <small class="aside">{words().loopbackNote}</small>
      )}
    </section>
  );
}
