import starIcon from 'icon:ph/star-fill';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { playSound } from '../audio/index.ts';
import { formatNumber } from '../i18n/index.ts';
import { Confetti } from '../ui/confetti.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { CannotSave } from '../ui/storage-warnings.tsx';
import type { Replay } from './replay/replay.ts';
import { ReplayButtons } from './replay/replay-buttons.tsx';
import './result.css';

/** Time for the last pair's finale, before the result covers the board. */
const FINALE_MS = 600;
const STAR_GAP_MS = 280;
const COUNT_MS = 900;

const isStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

interface Total {
  readonly label: string;
  readonly value: number;
  readonly from?: number;
  readonly format?: (value: number) => string;
}

export interface ResultProps {
  readonly title: string;
  /** Left out between two levels, and for a watcher. */
  readonly outcome?: 'won' | 'lost' | 'draw';
  /** It is celebrated although another won. */
  readonly cheerful?: boolean;
  readonly podium?: ComponentChildren;
  /** Each with what it is given for. */
  readonly stars?: readonly { readonly earned: boolean; readonly label: string }[];
  readonly total?: Total;
  /** The time that the game took, for scripts. */
  readonly ms?: number;
  /** The working behind the total, one tap away. */
  readonly sum?: { readonly label: string; readonly content: ComponentChildren };
  readonly replay?: Replay;
  readonly footer?: ComponentChildren;
  readonly children?: ComponentChildren;
}

function Stars({ stars = [] }: Pick<ResultProps, 'stars'>): VNode {
  useEffect(() => {
    const timers = stars.map(({ earned }, step) =>
      setTimeout(() => earned && playSound('star', step), (step + 1) * STAR_GAP_MS),
    );
    return () => timers.forEach(clearTimeout);
  }, []);
  return (
    <ul class="stars">
      {stars.map(({ earned, label }, step) => (
        <li key={label} class={earned ? 'earned' : ''} style={`--delay:${step * STAR_GAP_MS}ms`}>
          <Icon svg={starIcon} />
          <small>
            {label} <span class="spoken-only">{earned ? '✓' : '✗'}</span>
          </small>
        </li>
      ))}
    </ul>
  );
}

function CountUp({ label, value, from = 0, format = formatNumber }: Total): VNode {
  const [share, setShare] = useState(isStill() || from === value ? 1 : 0);
  useEffect(() => {
    if (share === 1) return;
    playSound('count');
    const timer = setTimeout(() => setShare(Math.min(1, share + 50 / COUNT_MS)), 50);
    return () => clearTimeout(timer);
  }, [share]);
  return (
    <p class="total">
      <small>{label}</small>
      <span aria-hidden="true">{format(Math.round(value - (value - from) * (1 - share) ** 2))}</span>
      <span class="spoken-only">{format(value)}</span>
    </p>
  );
}

/** The one screen on which a board or a game ends. A mode fills it in. */
export function Result({
  title,
  outcome,
  cheerful,
  podium,
  stars,
  total,
  ms,
  sum,
  replay,
  footer,
  children,
}: ResultProps): VNode | null {
  const happy = cheerful || (outcome !== 'lost' && outcome !== 'draw');
  const [shown, setShown] = useState(!happy || isStill());
  useEffect(() => {
    if (shown)
      return playSound(
        outcome === 'lost' && !happy ? 'lost' : outcome === 'won' && !stars ? 'won' : 'cleared',
      );
    const timer = setTimeout(() => setShown(true), FINALE_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown) return null;
  return (
    <Dialog
      title={title}
      look="result"
      outcome={outcome}
      stars={stars?.filter(({ earned }) => earned).length}
      ms={ms}
      footer={footer}
    >
      {happy && <Confetti />}
      {podium && <div class="triumph">{podium}</div>}
      {(stars?.length || total) && (
        <div class="triumph">
          {stars?.[0] && <Stars stars={stars} />}
          {total && <CountUp {...total} />}
        </div>
      )}
      <div class="particulars">
        {children}
        {sum && (
          <details class="working">
            <summary data-action="show-sum">{sum.label}</summary>
            {sum.content}
          </details>
        )}
        {replay && <ReplayButtons {...replay} />}
        <CannotSave />
      </div>
    </Dialog>
  );
}
