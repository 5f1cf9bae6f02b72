import undoIcon from 'icon:ph/arrow-u-up-left-bold';
import redoIcon from 'icon:ph/arrow-u-up-right-bold';
import heartIcon from 'icon:ph/heart-fill';
import hintIcon from 'icon:ph/lightbulb-filament-fill';
import shuffleIcon from 'icon:ph/shuffle-bold';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import type { Play } from '../../game/play.ts';
import { t } from '../i18n/index.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { useKeys } from '../ui/use-keys.ts';
import type { Session } from './session.ts';

function Left({ stat, count }: { stat: string; count: number }): VNode | null {
  return Number.isFinite(count) ? (
    <span class="badge" data-stat={stat} data-value={count}>
      {count}
    </span>
  ) : null;
}

interface ToolsProps {
  readonly session: Session;
  readonly onShuffle: () => void;
}

/** The help that the board's rules allow, as buttons and as keys. */
export function Tools({ session, onShuffle }: ToolsProps): VNode {
  // Each value is followed separately, so that a pair which changes none of them does not render the tools again.
  const usePart = <T,>(part: (play: Play) => T): T => useComputed(() => part(session.play.value)).value;
  const rules = usePart((play) => play.rules);
  const hints = usePart((play) => play.hints);
  const shuffles = usePart((play) => play.shuffles);
  const mayUndo = usePart((play) => play.before !== null);
  const mayRedo = usePart((play) => play.after !== null);
  const disabled = session.countdown.value !== 0;
  const keys = {
    h: rules.hints > 0 && (() => session.hint()),
    s: rules.shuffles > 0 && onShuffle,
    z: rules.undo && (() => session.act({ type: 'undo' })),
    y: rules.undo && (() => session.act({ type: 'redo' })),
  };
  useKeys((key, { repeat }) => {
    const act = keys[key as keyof typeof keys];
    if (act && !repeat) act();
    return Boolean(act);
  });
  return (
    <>
      {keys.z && keys.y && (
        <>
          <Button
            look="tool"
            icon={undoIcon}
            action="undo"
            repeats
            disabled={disabled || !mayUndo}
            onClick={keys.z}
          >
            {t().undo}
          </Button>
          <Button
            look="tool"
            icon={redoIcon}
            action="redo"
            repeats
            disabled={disabled || !mayRedo}
            onClick={keys.y}
          >
            {t().redo}
          </Button>
        </>
      )}
      {keys.h && (
        <Button look="tool gold" icon={hintIcon} action="hint" disabled={disabled} onClick={keys.h}>
          {t().hint}
          <Left stat="hints" count={hints} />
        </Button>
      )}
      {keys.s && (
        <Button look="tool blue" icon={shuffleIcon} action="shuffle" disabled={disabled} onClick={keys.s}>
          {t().shuffle}
          {session.source.lives ? (
            <span class="badge cost" aria-hidden="true">
              −<Icon svg={heartIcon} />
            </span>
          ) : (
            <Left stat="shuffles" count={shuffles} />
          )}
        </Button>
      )}
    </>
  );
}
