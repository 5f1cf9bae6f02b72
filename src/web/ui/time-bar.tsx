import clockIcon from 'icon:ph/alarm-fill';
import type { VNode } from 'preact';
import { formatClock, t } from '../i18n/index.ts';
import { Icon } from './icon.tsx';
import './time-bar.css';

interface TimeBarProps {
  readonly seconds: number;
  readonly fullSeconds: number;
  readonly low: boolean;
}

export function TimeBar({ seconds, fullSeconds, low }: TimeBarProps): VNode {
  return (
    <div
      class={low ? 'time low' : 'time'}
      role="timer"
      aria-label={t().time}
      data-stat="time"
      data-value={seconds}
    >
      <Icon svg={clockIcon} />
      <span class="time-track">
        <i style={`transform:translateX(${Math.min(seconds / fullSeconds, 1) * 100 - 100}%)`} />
      </span>
      <b translate={false}>{formatClock(seconds)}</b>
    </div>
  );
}
