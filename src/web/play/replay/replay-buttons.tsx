import coachIcon from 'icon:ph/chart-bar-fill';
import downloadIcon from 'icon:ph/download-simple-bold';
import ghostIcon from 'icon:ph/ghost-fill';
import replayIcon from 'icon:ph/play-circle-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { saveJson } from '../../ui/download.ts';
import { lazy } from '../../ui/lazy.tsx';
import { hasCards, mayBeShared, type Replay, type ReplayProps } from './replay.ts';
import { t } from './words.ts';
import './replay-buttons.css';

const Viewer = lazy<ReplayProps & { actions: (track: number) => VNode }>(
  async () => (await import('./viewer.tsx')).Viewer,
);
const Coach = lazy<ReplayProps>(async () => (await import('./coach.tsx')).Coach);
const Share = lazy<ReplayProps>(async () => (await import('./share.tsx')).Share);

export function ReplayDialog(props: ReplayProps): VNode {
  return (
    <Viewer {...props} actions={(track) => <ReplayButtons inViewer record={props.record} track={track} />} />
  );
}

/** What can be done with a board once it has been played. */
export function ReplayButtons({ inViewer, ...replay }: Replay & { inViewer?: boolean }): VNode {
  const [open, setOpen] = useState<'open-replay' | 'coach' | 'challenge' | null>(null);
  const Opened = open && { 'open-replay': ReplayDialog, coach: Coach, challenge: Share }[open];
  const opener = (name: NonNullable<typeof open>, icon: string, label: string): VNode => (
    <Button look="tool" icon={icon} action={name} onClick={() => setOpen(name)}>
      {label}
    </Button>
  );
  return (
    <>
      <div class="row afterwards">
        {!inViewer && opener('open-replay', replayIcon, t().replay)}
        {!hasCards(replay.record) && opener('coach', coachIcon, t().coach)}
        {mayBeShared(replay.record) && opener('challenge', ghostIcon, t().challenge)}
        <Button
          look="tool"
          icon={downloadIcon}
          action="download-replay"
          onClick={() => saveJson('replay', replay.record)}
        >
          {t().downloadReplay}
        </Button>
      </div>
      {Opened && <Opened {...replay} onClose={() => setOpen(null)} />}
    </>
  );
}
