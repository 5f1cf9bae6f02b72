import pauseIcon from 'icon:ph/pause-fill';
import playIcon from 'icon:ph/play-fill';
import backIcon from 'icon:ph/skip-back-fill';
import onIcon from 'icon:ph/skip-forward-fill';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { cleanName } from '../../../formats/text.ts';
import { type AnyRecord, type Track, tracksOf } from '../../../game/tracks.ts';
import { t } from './words.ts';
import '../../items/item-art.ts';
import { formatDuration, formatNumber } from '../../i18n/index.ts';
import { rivalName } from '../../rivals/words.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Select } from '../../ui/select.tsx';
import { SessionBoard } from '../session-board.tsx';
import { Playback, SPEEDS } from './playback.ts';
import { isUpright, type ReplayProps } from './replay.ts';
import './replay.css';

/** Left to itself, the slider would move by a millisecond. */
const STEP_KEYS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};

function nameOfTrack(record: AnyRecord, index: number): string {
  if (record.mode !== 'match') return t().levelNumber(index + 1);
  const { name, bot } = record.players[index];
  return bot ? rivalName(bot, name) : cleanName(name) || t().playerNumber(index + 1);
}

function Transport({ playback }: { playback: Playback }): VNode {
  const [playing, speed, at] = [playback.playing.value, playback.speed.value, playback.at.value];
  const { score } = playback.track[playback.index.value];
  const stepByKey = (event: KeyboardEvent): void => {
    const by = STEP_KEYS[event.key];
    if (!by) return;
    event.preventDefault();
    playback.step(by);
  };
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
          onKeyDown={stepByKey}
          onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
        />
        {formatDuration(at)}
        {score !== undefined && (
          <b data-stat="score" data-value={score}>
            {t().score} {formatNumber(score)}
          </b>
        )}
      </label>
      <div class="row transport">
        <Button
          icon={backIcon}
          action="step-back"
          repeats
          label={t().stepBack}
          onClick={() => playback.step(-1)}
        />
        <Button
          look="primary"
          icon={playing ? pauseIcon : playIcon}
          action="play-pause"
          label={playing ? t().pause : t().play}
          onClick={() => playback.toggle()}
        />
        <Button icon={onIcon} action="step-on" repeats label={t().stepOn} onClick={() => playback.step(1)} />
        <Button action="speed" repeats label={t().speed(speed)} onClick={nextSpeed}>
          ×{speed}
        </Button>
      </div>
    </>
  );
}

type Props = ReplayProps & { readonly actions: (track: number) => VNode };

function Screening({ record, track, actions, tracks }: Props & { tracks: Track[] }): VNode {
  const [index, setIndex] = useState(track);
  const playback = useMemo(() => new Playback(tracks[index], isUpright({ record, track: index })), [index]);
  useEffect(() => () => playback.stop(), [playback]);
  return (
    <>
      {/* In a match on a deck one track has several boards, and each needs a canvas of its own. */}
      <SessionBoard key={playback.session.play.value.dealt} session={playback.session} faceDown={false} />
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
        {actions(index)}
      </div>
    </>
  );
}

export function Viewer(props: Props): VNode {
  const tracks = useMemo(() => tracksOf(props.record), []);
  return (
    <Dialog title={t().replay} look={'fault' in tracks ? '' : 'viewer'} onClose={props.onClose}>
      {'fault' in tracks ? (
        <p class="centred" role="alert">
          {t().brokenReplay(tracks.action === undefined ? undefined : tracks.action + 1)}
        </p>
      ) : (
        <Screening {...props} tracks={tracks} />
      )}
    </Dialog>
  );
}
