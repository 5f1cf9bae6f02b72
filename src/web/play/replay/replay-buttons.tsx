import coachIcon from 'icon:ph/chart-bar-fill';
import downloadIcon from 'icon:ph/download-simple-bold';
import ghostIcon from 'icon:ph/ghost-fill';
import replayIcon from 'icon:ph/play-circle-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AnyRecord } from '../../../game/tracks.ts';
import { Button } from '../../ui/button.tsx';
import { downloadJson } from '../../ui/download.ts';
import { lazy } from '../../ui/lazy.tsx';
import { t } from './words.ts';
import './replay-buttons.css';

export interface Replay {
  readonly record: AnyRecord;
  /** Which level, or which seat of a match. */
  readonly track: number;
}

export type ReplayProps = Replay & { readonly onClose: () => void };

export const ReplayDialog = lazy<ReplayProps>(async () => (await import('./viewer.tsx')).Viewer);
const Coach = lazy<ReplayProps>(async () => (await import('./coach.tsx')).Coach);
const Share = lazy<ReplayProps>(async () => (await import('./share.tsx')).Share);

/** What can be done with a board once it has been played. */
export function ReplayButtons({
  without,
  ...replay
}: Replay & { without?: 'open-replay' | 'challenge' }): VNode {
  const [open, setOpen] = useState<'open-replay' | 'coach' | 'challenge' | null>(null);
  const Opened = open && { 'open-replay': ReplayDialog, coach: Coach, challenge: Share }[open];
  const opener = (name: NonNullable<typeof open>, icon: string, label: string): VNode | false =>
    name !== without && (
      <Button look="tool" icon={icon} action={name} onClick={() => setOpen(name)}>
        {label}
      </Button>
    );
  return (
    <>
      <div class="row afterwards">
        {opener('open-replay', replayIcon, t().replay)}
        {opener('coach', coachIcon, t().coach)}
        {opener('challenge', ghostIcon, t().challenge)}
        <Button
          look="tool"
          icon={downloadIcon}
          action="download-replay"
          onClick={() => downloadJson('replay', replay.record)}
        >
          {t().downloadReplay}
        </Button>
      </div>
      {Opened && <Opened {...replay} onClose={() => setOpen(null)} />}
    </>
  );
}
