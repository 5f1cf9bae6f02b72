import foldIcon from 'icon:ph/caret-down-bold';
import streakIcon from 'icon:ph/fire-fill';
import starIcon from 'icon:ph/star-fill';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { playSound } from '../audio/index.ts';
import { formatNumber } from '../i18n/index.ts';
import { Button } from '../ui/button.tsx';
import { Confetti } from '../ui/confetti.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { lazy } from '../ui/lazy.tsx';
import { CannotSave } from '../ui/storage-warnings.tsx';
import { DownloadReplay } from './replay/download-replay.tsx';
import type { Replay } from './replay/replay.ts';
import { t } from './result-words.ts';
import './result.css';

const ReplayButtons = lazy(async () => (await import('./replay/replay-buttons.tsx')).ReplayButtons);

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
  /** There is none between two levels, or for someone who only watched. */
  readonly outcome?: 'won' | 'lost' | 'draw';
  /** The result is celebrated although another player won. */
  readonly cheerful?: boolean;
  readonly podium?: ComponentChildren;
  /** A star's label says what it is given for. */
  readonly stars?: readonly { readonly earned: boolean; readonly label: string }[];
  readonly total?: Total;
  /** The time that the game took, for scripts. */
  readonly ms?: number;
  /** The player's longest streak. */
  readonly streak?: number;
  /** How the total came about. It is shown when the player unfolds it. */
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

/** The sum, the replay, the coach and the challenge wait behind one quiet button, so that the next step stands out. */
function LookBack({ sum, replay }: Pick<ResultProps, 'sum' | 'replay'>): VNode {
  const [open, setOpen] = useState(false);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => void (open && element.current?.scrollIntoView({ block: 'nearest' })), [open]);
  return (
    <div ref={element} class="look-back">
      <div>
        <Button
          look="plain"
          icon={foldIcon}
          action="look-back"
          expanded={open}
          onClick={() => setOpen(!open)}
        >
          {[sum?.label, replay && t().replay].filter(Boolean).join(' · ')}
        </Button>
        {replay && <DownloadReplay quiet record={replay.record} />}
      </div>
      {open && replay && (
        <ReplayButtons without="download-replay" {...replay} onClose={() => setOpen(false)} />
      )}
      {open && sum?.content}
    </div>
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
  streak = 0,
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
        {streak > 1 && (
          <p class="verdict streak" data-stat="streak" data-value={streak}>
            <Icon svg={streakIcon} />
            {t().longestStreak(streak)}
          </p>
        )}
        {(sum || replay) && <LookBack sum={sum} replay={replay} />}
        <CannotSave />
      </div>
    </Dialog>
  );
}
