// Free play's two aids for learning: lighting up a tile's twins, and showing where tiles will slide.
import previewIcon from 'icon:ph/arrows-out-cardinal-bold';
import lightIcon from 'icon:ph/flashlight-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Point } from '../../board/view.ts';
import type { Session } from '../../play/session.ts';
import { SessionBoard } from '../../play/session-board.tsx';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Switch } from '../../ui/switch.tsx';
import { SlidePreview } from './slide-preview.tsx';
import { t } from './words.ts';
import './free.css';

export function AidedBoard({ session }: { session: Session }): VNode {
  const [pointed, setPointed] = useState<Point | null>(null);
  const { lightUp, preview } = settings.value;
  const point = (place: Point): unknown =>
    (place.x !== pointed?.x || place.y !== pointed.y) && setPointed(place);
  return (
    <SessionBoard
      session={session}
      litKind={(lightUp && session.play.value.kinds[session.selected.value ?? 0]) || undefined}
      onPoint={preview ? point : undefined}
    >
      {preview && <SlidePreview session={session} pointed={pointed} />}
    </SessionBoard>
  );
}

export function AidSwitches({ session }: { session: Session }): VNode {
  const aid = (key: 'lightUp' | 'preview', name: string, icon: string): VNode => (
    <Switch
      name={name}
      icon={icon}
      label={t()[key]}
      on={settings.value[key] === true}
      onChange={(on) => changeSettings({ [key]: on })}
    />
  );
  return (
    <>
      {aid('lightUp', 'light-up', lightIcon)}
      {String(session.source.play.gravity) !== 'none' && aid('preview', 'preview', previewIcon)}
    </>
  );
}
