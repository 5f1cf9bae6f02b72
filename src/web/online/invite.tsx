import type { VNode } from 'preact';
import { CopyField } from '../ui/copy-field.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import { linkTo } from '../ui/route.ts';
import { t } from './words.ts';

export function linkToRoom(code: string): string {
  return linkTo(`/room/${code}`);
}

export function RoomQrCode({ code }: { code: string }): VNode {
  return <QrCode text={linkToRoom(code)} label={t().qrCode} />;
}

export function Invite({ code }: { code: string }): VNode {
  return (
    <section class="sheet invite" aria-label={t().invite}>
      <RoomQrCode code={code} />
      <p>
        <small class="aside">{t().roomCode}</small>
        <strong data-room-code>{code}</strong>
      </p>
      <CopyField hideText label={t().link} text={linkToRoom(code)} />
    </section>
  );
}
