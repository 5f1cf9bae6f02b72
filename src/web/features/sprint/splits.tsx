// A run's times against those of the run to beat, while it is played and afterwards.
import flagIcon from 'icon:ph/flag-checkered-fill';
import paceIcon from 'icon:ph/gauge-fill';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { SPRINT_BOARDS } from '../../../game/modes/sprint.ts';
import { timeOf } from '../../../game/modes/summary.ts';
import { msBehind, splitsOf } from '../../../game/pace.ts';
import { frameAt, tracksOf } from '../../../game/tracks.ts';
import { MiniBoard } from '../../board/mini-board.tsx';
import { formatDuration } from '../../i18n/index.ts';
import { Chip } from '../../play/hud.tsx';
import type { SoloGame } from '../../play/solo-game.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Sprint } from './start.ts';
import { t } from './words.ts';
import './sprint.css';

interface Comparing {
  readonly solo: SoloGame<Sprint>;
  /** The ghost's run, or else the player's best. */
  readonly toBeat?: Sprint;
}

/** The sign says who leads, so the colour is only a help. */
function Gap({ ms }: { ms: number }): VNode {
  const seconds = (Math.abs(ms) / 1000).toFixed(1);
  if (seconds === '0.0') return <span class="gap">{seconds}</span>;
  return <span class={ms > 0 ? 'gap behind' : 'gap ahead'}>{`${ms > 0 ? '+' : '−'}${seconds}`}</span>;
}

/** From the second board on, its label is the split of the board before. */
export function BoardChip({ solo, toBeat }: Comparing): VNode {
  const board = solo.level.value;
  const split = splitsOf(solo.game.peek().record.logs)[board - 1];
  const label = toBeat ? <Gap ms={split - splitsOf(toBeat.logs)[board - 1]} /> : formatDuration(split);
  return (
    <Chip
      stat="board"
      value={board + 1}
      picture={<Icon svg={flagIcon} />}
      label={board > 0 ? label : t().boardLabel}
    >
      {`${board + 1}/${SPRINT_BOARDS}`}
    </Chip>
  );
}

function GhostBoard({ ghost, now, turned }: { ghost: Sprint; now: number; turned: boolean }): VNode | null {
  const tracks = useMemo(() => tracksOf(ghost), []);
  if ('fault' in tracks) return null;
  const splits = splitsOf(ghost.logs);
  let [board, at] = [0, now];
  while (board < tracks.length - 1 && at > splits[board]) at -= splits[board++];
  return <MiniBoard board={tracks[board][frameAt(tracks[board], at)].play.board} turned={turned} />;
}

export function PaceChip({ solo, toBeat }: Required<Comparing>): VNode {
  const { record, plays } = solo.game.value;
  const now = timeOf(plays);
  const ms = msBehind(record.logs, toBeat.logs, now);
  return record.options.ghost ? (
    <Chip
      stat="ghost"
      value={ms}
      picture={<GhostBoard ghost={toBeat} now={now} turned={solo.session.turned} />}
      label={t().ghost}
    >
      <Gap ms={ms} />
    </Chip>
  ) : (
    <Chip stat="pace" value={ms} picture={<Icon svg={paceIcon} />} label={t().againstBest}>
      <Gap ms={ms} />
    </Chip>
  );
}

export function Splits({ run, toBeat }: { run: Sprint; toBeat?: Sprint }): VNode {
  const theirs = toBeat && splitsOf(toBeat.logs);
  return (
    <dl class="figures splits">
      {splitsOf(run.logs).map((ms, board) => (
        <div key={board}>
          <dt>{t().boardNumber(board + 1)}</dt>
          <dd>
            {formatDuration(ms)}
            {theirs && <Gap ms={ms - theirs[board]} />}
          </dd>
        </div>
      ))}
    </dl>
  );
}
