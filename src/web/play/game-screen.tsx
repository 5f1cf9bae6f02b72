import menuIcon from 'icon:ph/list-bold';
import pauseIcon from 'icon:ph/pause-fill';
import playIcon from 'icon:ph/play-fill';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playSound } from '../audio/index.ts';
import { t } from '../i18n/index.ts';
import { Backdrop, type SceneId } from '../ui/backdrop.tsx';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { lazyAhead } from '../ui/lazy.tsx';
import { announce } from '../ui/notices.tsx';
import { Overlay } from '../ui/overlay.tsx';
import { Toolbar } from '../ui/toolbar.tsx';
import { useKeys } from '../ui/use-keys.ts';
import type { MenuProps } from './game-menu.tsx';
import type { Session } from './session.ts';
import { SessionBoard } from './session-board.tsx';
import { Tools } from './tools.tsx';
import './game-screen.css';
import './hud.css';

const GameMenu = lazyAhead(async () => (await import('./game-menu.tsx')).GameMenu);

export interface GameScreenProps {
  readonly session: Session;
  readonly title: string;
  readonly scene: SceneId;
  readonly look?: string;
  /** Chips and the time, from `hud.tsx`. */
  readonly figures: ComponentChildren;
  /** A `SessionBoard` with more to show than the plain one. */
  readonly board?: ComponentChildren;
  /** Buttons to show besides the help that the rules allow. */
  readonly tools?: ComponentChildren;
  /** A tool that goes back further than Undo, and stands before it. */
  readonly wayBack?: ComponentChildren;
  /**
   * Two people play at once. Each has their own tools, and Enter is one player's key for picking, so it resumes but
   * never pauses.
   */
  readonly shared?: boolean;
  readonly menu?: Omit<MenuProps, 'onClose' | 'onResume'>;
  /** The result, once there is one, and whatever else the mode lays out. */
  readonly children?: ComponentChildren;
}

/**
 * This looks at the event's path and not its target, because a control may have been rendered again and lost the
 * element that was hit.
 */
function isOnBoardOrPage(event: Event): boolean {
  return !event
    .composedPath()
    .some((stop) => stop instanceof Element && stop.matches('button:not([data-board] *), a, dialog'));
}

/** The one screen on which a board is played. A mode fills it in. */
export function GameScreen({
  session,
  title,
  scene,
  look = '',
  figures,
  board,
  tools,
  wayBack,
  shared,
  menu,
  children,
}: GameScreenProps): VNode {
  const { paused, source } = session;
  const [dialog, setDialog] = useState<'menu' | 'give-up' | null>(null);
  const pausedBeforeDialog = useRef(false);
  const openDialog = (name: typeof dialog): void => {
    pausedBeforeDialog.current = session.paused;
    session.setPaused(true);
    setDialog(name);
  };
  const closeDialog = (stayPaused = pausedBeforeDialog.current): void => {
    setDialog(null);
    session.setPaused(stayPaused);
  };
  const togglePause = (): void => {
    session.setPaused(!session.paused);
    playSound(session.paused ? 'pause' : 'resume');
    announce(session.paused ? t().paused : t().resume);
  };
  const shuffle = (): void =>
    source.lives && source.play.shuffles === 0 && !session.paused ? openDialog('give-up') : session.shuffle();
  const giveUp = (): void => {
    closeDialog();
    session.act({ type: 'give-up' });
  };

  useKeys((key, event) => {
    const toggles =
      key === 'Enter' && source.pausable === true && (!shared || session.paused) && isOnBoardOrPage(event);
    if (toggles && !event.repeat) togglePause();
    return toggles;
  });
  useLayoutEffect(() => {
    const listening = new AbortController();
    const pause = (): void => session.setPaused(true);
    addEventListener('pagehide', pause, listening);
    document.addEventListener('visibilitychange', () => document.hidden && pause(), listening);
    return () => listening.abort();
  }, [session]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Enter does the same
    <main class={`game ${look}`} onClick={(event) => paused && isOnBoardOrPage(event) && togglePause()}>
      <h1 class="spoken-only">{title}</h1>
      <Backdrop scene={scene} />
      <div class="hud">{figures}</div>
      {board ?? <SessionBoard session={session} />}
      <Overlay layer="game" />
      <Toolbar>
        {wayBack}
        {!source.watched && !shared && <Tools session={session} onShuffle={shuffle} />}
        {tools}
        {source.pausable && (
          <Button
            look={paused ? 'tool primary' : 'tool'}
            icon={paused ? playIcon : pauseIcon}
            action="pause"
            onClick={togglePause}
          >
            {paused ? t().resume : t().pause}
          </Button>
        )}
        <Button look="tool" icon={menuIcon} action="menu" onClick={() => openDialog('menu')}>
          {t().menu}
        </Button>
      </Toolbar>
      {dialog === 'menu' && (
        <GameMenu
          {...menu}
          cards={source.play.rules.wholeDeck}
          onResume={() => closeDialog(false)}
          onClose={() => closeDialog()}
        />
      )}
      {dialog === 'give-up' && (
        <Confirm
          title={t().giveUpQuestion}
          text={t().giveUpWarning}
          yes={t().giveUp}
          no={t().keepPlaying}
          onNo={() => closeDialog()}
          onYes={giveUp}
        />
      )}
      {children}
    </main>
  );
}
