// The two ways out of a puzzle: back to the mistake, and on to the next level.
import rewindIcon from 'icon:ph/rewind-fill';
import skipIcon from 'icon:ph/skip-forward-fill';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { undosToClearable } from '../../../game/good-pairs.ts';
import { ButtonHand } from '../../board/hand.tsx';
import type { Session } from '../../play/session.ts';
import { afterFrame } from '../../ui/after-frame.ts';
import { Button } from '../../ui/button.tsx';
import { notify } from '../../ui/notices.tsx';
import { goTo } from '../../ui/route.ts';
import { t } from './puzzle-words.ts';

function rewind(session: Session): void {
  const { source } = session;
  const undos = undosToClearable(source.play);
  // Only the last undo goes through the session, so that the player sees and hears one step.
  for (let done = 1; done < undos; done++) source.act?.({ type: 'undo' }, source.play.now);
  if (undos > 0) session.act({ type: 'undo' });
  const text = undos > 0 ? t().rewound(undos) : t().noMistake;
  // The undo clears the game's notices after its frame, so this one must come later still.
  afterFrame(() => notify({ topic: 'game', text, seconds: 4 }));
}

/** The Rewind button. A hand points at it when the board is dead, and whenever `isDue` says so. */
export function RewindButton({ session, isDue }: { session: Session; isDue?: boolean }): VNode {
  const isAtStart = useComputed(() => session.play.value.before === null).value;
  const isStuck = useComputed(() => session.play.value.status === 'dead').value || isDue;
  return (
    <Button
      look={isStuck ? 'tool primary' : 'tool'}
      icon={rewindIcon}
      action="rewind"
      label={t().rewindInFull}
      disabled={isAtStart || session.countdown.value !== 0}
      onClick={() => rewind(session)}
    >
      {t().rewind}
      {isStuck && <ButtonHand />}
    </Button>
  );
}

export function SkipButton({ level }: { level: number }): VNode {
  return (
    <Button look="tool skip" icon={skipIcon} action="skip" onClick={() => goTo(`/journey/${level + 1}`)}>
      {t().skip}
    </Button>
  );
}
