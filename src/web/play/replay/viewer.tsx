import pauseIcon from 'icon:ph/pause-fill';
import playIcon from 'icon:ph/play-fill';
import backIcon from 'icon:ph/skip-back-fill';
import onIcon from 'icon:ph/skip-forward-fill';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type AnyRecord, faultOf, type Track, tracksOf } from '../../../game/tracks.ts';
import { cleanName } from '../../../protocol/text.ts';
import { BoardView } from '../../board/board-view.tsx';
import { t } from './words.ts';
import '../item-art.ts';
import { formatDuration } from '../../i18n/index.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Select } from '../../ui/select.tsx';
import { Playback, SPEEDS } from './playback.ts';
import { ReplayButtons, type ReplayProps } from './replay-buttons.tsx';
import './replay.css';

function nameOfTrack(record: AnyRecord, index: number): string {
  if (record.mode !== 'match') return t().levelNumber(index + 1);
  const { name, bot } = record.players[index];
  return bot ? `${t().bot} ${index + 1}` : cleanName(name) || t().playerNumber(index + 1);
}

function Transport({ playback }: { playback: Playback }): VNode {
  const [playing, speed, at] = [playback.playing.value, playback.speed.value, playback.at.value];
  const nextSpeed = (): void => {
    playback.speed.value = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  };
  return (
    <>
      <label class="seek">
        <input
          type="range"
          name="position"
          max={playback.length}
          value={at}
          aria-label={t().position}
          aria-valuetext={formatDuration(at)}
          onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
        />
        {formatDuration(at)}
      </label>
      <div class="row transport">
        <Button icon={backIcon} action="step-back" label={t().stepBack} onClick={() => playback.step(-1)} />
        <Button
          look="primary"
          icon={playing ? pauseIcon : playIcon}
          action="play-pause"
          label={playing ? t().pause : t().play}
          onClick={() => playback.toggle()}
        />
        <Button icon={onIcon} action="step-on" label={t().stepOn} onClick={() => playback.step(1)} />
        <Button action="speed" label={t().speed(speed)} onClick={nextSpeed}>
          ×{speed}
        </Button>
      </div>
    </>
  );
}

function Screening({ record, tracks, first }: { record: AnyRecord; tracks: Track[]; first: number }): VNode {
  const [index, setIndex] = useState(first);
  const playback = useMemo(() => new Playback(tracks[index]), [index]);
  useEffect(() => () => playback.stop(), [playback]);
  return (
    <>
      <BoardView key={index} {...playback.table.view} />
      <div class="controls">
        {tracks.length > 1 && (
          <Select
            name="track"
            hideLabel
            label={t().whichBoard}
            options={[...tracks.keys()]}
            value={index}
            nameOf={(each) => nameOfTrack(record, each)}
            onChange={setIndex}
          />
        )}
        <Transport playback={playback} />
        <ReplayButtons without="open-replay" record={record} track={index} />
      </div>
    </>
  );
}

export function Viewer({ record, track, onClose }: ReplayProps): VNode {
  const fault = useMemo(() => faultOf(record), []);
  const tracks = useMemo(() => (fault ? [] : tracksOf(record)), []);
  return (
    <Dialog title={t().replay} look={fault ? '' : 'viewer'} onClose={onClose}>
      {fault ? (
        <p class="centred" role="alert">
          {t().brokenReplay(fault.action === undefined ? undefined : fault.action + 1)}
        </p>
      ) : (
        <Screening record={record} tracks={tracks} first={track} />
      )}
    </Dialog>
  );
}
