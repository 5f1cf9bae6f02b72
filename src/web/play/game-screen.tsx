import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { GRAVITIES } from '../../engine/types.ts';
import { playSound } from '../audio/index.ts';
import { BoardView } from '../board/board-view.tsx';
import { GravityArrows } from '../board/gravity-arrows.tsx';
import { seenGravity } from '../board/seen-gravity.ts';
import { portrait } from '../board/view.ts';
import { LevelSummary } from '../features/campaign/level-summary.tsx';
import { Outcome } from '../features/campaign/outcome.tsx';
import { t } from '../i18n/index.ts';
import { Backdrop } from '../ui/backdrop.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { announce } from '../ui/notices.tsx';
import { useKeys } from '../ui/use-keys.ts';
import { GameMenu } from './game-menu.tsx';
import { Hud } from './hud.tsx';
import { isOnBoardOrPage, PauseSign } from './pausing.tsx';
import type { Session } from './session.ts';
import { Tools } from './tools.tsx';
import './game-screen.css';
import './result.css';

type GameDialog = 'menu' | 'give-up';

export function GameScreen({ session }: { session: Session }): VNode {
  const level = useComputed(() => session.campaign.value.level).value;
  const phase = useComputed(() => session.campaign.value.phase).value;
  const paused = session.paused.value;
  const [dialog, setDialog] = useState<GameDialog | null>(null);
  const pausedBeforeDialog = useRef(false);

  const openDialog = (name: GameDialog): void => {
    pausedBeforeDialog.current = session.paused.value;
    session.pause();
    setDialog(name);
  };
  const closeDialog = (): void => {
    setDialog(null);
    if (!pausedBeforeDialog.current) session.resume();
  };
  const togglePause = (): void => {
    const resuming = session.paused.value;
    if (resuming) session.resume();
    else session.pause();
    playSound(resuming ? 'resume' : 'pause');
    announce(resuming ? t().resume : t().paused);
  };
  const shuffle = (): void => {
    if (session.campaign.value.lives > 0) session.shuffle();
    else if (!session.paused.value) openDialog('give-up');
  };

  useKeys((key, event) => {
    const act = { h: () => session.hint(), s: shuffle, Enter: isOnBoardOrPage(event) && togglePause }[key];
    if (act && !event.repeat) act();
    return Boolean(act);
  });

  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Enter does the same */}
      <main class="game" onClick={(event) => paused && isOnBoardOrPage(event) && togglePause()}>
        <h1 class="spoken-only">{t().title}</h1>
        <Backdrop scene={level} />
        <Hud session={session} />
        <BoardView
          key={level}
          {...session.table.value.view}
          faceDown={paused}
          onPick={(tile) => session.pick(tile)}
        >
          <GravityArrows look="gravity-sweep" slides={seenGravity(GRAVITIES[level], portrait.value).slides} />
          {paused && !dialog && phase.type === 'playing' && <PauseSign />}
        </BoardView>
        <Tools
          session={session}
          onShuffle={shuffle}
          onTogglePause={togglePause}
          onMenu={() => openDialog('menu')}
        />
      </main>
      {dialog === 'menu' && <GameMenu session={session} onClose={closeDialog} />}
      {dialog === 'give-up' && (
        <Confirm
          title={t().giveUpQuestion}
          text={t().giveUpWarning}
          yes={t().giveUp}
          no={t().keepPlaying}
          onNo={closeDialog}
          onYes={() => {
            closeDialog();
            session.giveUp();
          }}
        />
      )}
      {phase.type === 'cleared' && <LevelSummary session={session} bonus={phase.bonus} />}
      {(phase.type === 'won' || phase.type === 'lost') && <Outcome session={session} />}
    </>
  );
}
