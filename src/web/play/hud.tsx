// The figures over a board. A mode chooses among them, and may add chips of its own.
import streakIcon from 'icon:ph/fire-fill';
import tilesIcon from 'icon:ph/squares-four-fill';
import starIcon from 'icon:ph/star-fill';
import watchIcon from 'icon:ph/timer-fill';
import { useComputed } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { GravityArrows } from '../board/gravity-arrows.tsx';
import { seenGravity } from '../board/seen-gravity.ts';
import { formatClock, formatNumber, t } from '../i18n/index.ts';
import { Icon } from '../ui/icon.tsx';
import { TimeBar } from '../ui/time-bar.tsx';
import { tellOfGravity } from './commentary.tsx';
import type { Session } from './session.ts';

const MOST_GRAVITIES_SHOWN = 3;

interface ChipProps {
  /** This is both the chip's class and the `data-stat` by which scripts find it. */
  readonly stat: string;
  readonly value: number;
  readonly picture: ComponentChildren;
  readonly label: ComponentChildren;
  /** What to show in place of the plain number, such as a time. */
  readonly children?: ComponentChildren;
}

export function Chip({ stat, value, picture, label, children = formatNumber(value) }: ChipProps): VNode {
  return (
    <div class={`chip ${stat}`} data-stat={stat} data-value={value}>
      {picture}
      <span>
        <small>{label}</small>
        <b>{children}</b>
      </span>
    </div>
  );
}

interface StreakLabelProps {
  readonly session: Session;
  readonly label: ComponentChildren;
  /** A pair that is no part of a streak shows its points. */
  readonly withPoints?: boolean;
}

/** A figure's label. A streak takes its place for as long as it lasts, because there it covers no tile. */
export function StreakLabel({ session, label, withPoints }: StreakLabelProps): VNode {
  const { streak = 0, points } = session.lastPair.value ?? {};
  const caption = streak > 1 ? `×${streak}` : withPoints && points && `+${points}`;
  return (
    <span class="streak-label" data-streak={caption ? streak : undefined}>
      <span>{label}</span>
      <i aria-hidden="true" translate={false}>
        {streak > 1 && <Icon svg={streakIcon} />}
        {caption}
      </i>
    </span>
  );
}

/** The next pair's gravity and, where it turns, those that are coming. A tap explains them. */
export function Gravities({ session }: { session: Session }): VNode {
  const gravity = useComputed(() => session.play.value.gravity).value;
  const seen = gravity.slice(0, MOST_GRAVITIES_SHOWN).map((each) => seenGravity(each, session.turned));
  return (
    <button
      type="button"
      class="gravities-ahead"
      data-action="explain-gravity"
      aria-label={seen.map(({ sentence }) => sentence).join('; ')}
      title={seen[0].sentence}
      onClick={() => tellOfGravity(gravity, session.turned)}
    >
      {seen.map(({ slides }, index) => (
        <GravityArrows key={index} slides={slides} />
      ))}
    </button>
  );
}

export function TilesChip({ session }: { session: Session }): VNode {
  const { tilesLeft, rules } = session.play.value;
  const picture =
    String(rules.gravity) === 'none' ? <Icon svg={tilesIcon} /> : <Gravities session={session} />;
  return (
    <Chip
      stat="tiles"
      value={tilesLeft}
      picture={picture}
      label={<StreakLabel session={session} label={t().tilesLeft} />}
    />
  );
}

export function ScoreChip({ session, score }: { session: Session; score: number }): VNode {
  return (
    <Chip
      stat="score"
      value={score}
      picture={<Icon svg={starIcon} />}
      label={<StreakLabel session={session} label={t().score} withPoints />}
    />
  );
}

/** A bar where the time can run out, a stopwatch where it cannot, and nothing under Calm. */
export function Time({ session, label = t().time }: { session: Session; label?: string }): VNode | null {
  if (session.calm) return null;
  const [seconds, fullSeconds] = [session.seconds.value, session.fullSeconds.value];
  if (Number.isFinite(fullSeconds))
    return <TimeBar seconds={seconds} fullSeconds={fullSeconds} low={session.lowOnTime} />;
  return (
    <Chip stat="clock" value={seconds} picture={<Icon svg={watchIcon} />} label={label}>
      {formatClock(seconds)}
    </Chip>
  );
}
