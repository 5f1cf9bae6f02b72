import coachIcon from 'icon:ph/chart-bar-fill';
import ghostIcon from 'icon:ph/ghost-fill';
import replayIcon from 'icon:ph/play-circle-fill';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { challengeOf, tracksOf } from '../../../game/tracks.ts';
import { Button } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { DownloadReplay } from './download-replay.tsx';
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
    <Viewer
      {...props}
      actions={(track) => <ReplayButtons without="open-replay" record={props.record} track={track} />}
    />
  );
}

/** A friend can only race the ghost of a board that was cleared. */
function canChallenge({ record, track }: Replay): boolean {
  if (!mayBeShared(record)) return false;
  const tracks = tracksOf(record);
  return !('fault' in tracks) && challengeOf(tracks[track]) !== null;
}

interface ReplayButtonsProps extends Replay {
  /** A button to leave out, because the screen around these already offers it or has no use for it. */
  readonly without?: 'open-replay' | 'download-replay';
}

/** What can be done with a board once it has been played. */
export function ReplayButtons({ without, ...replay }: ReplayButtonsProps): VNode {
  const [open, setOpen] = useState<'open-replay' | 'coach' | 'challenge' | null>(null);
  const offersChallenge = useMemo(() => canChallenge(replay), [replay.record, replay.track]);
  const Opened = open && { 'open-replay': ReplayDialog, coach: Coach, challenge: Share }[open];
  const opener = (name: NonNullable<typeof open>, icon: string, label: string): VNode => (
    <Button look="tool" icon={icon} action={name} onClick={() => setOpen(name)}>
      {label}
    </Button>
  );
  return (
    <>
      <div class="row afterwards">
        {without !== 'open-replay' && opener('open-replay', replayIcon, t().replay)}
        {!hasCards(replay.record) && opener('coach', coachIcon, t().coach)}
        {offersChallenge && opener('challenge', ghostIcon, t().challenge)}
        {without !== 'download-replay' && <DownloadReplay record={replay.record} />}
      </div>
      {Opened && <Opened {...replay} onClose={() => setOpen(null)} />}
    </>
  );
}
