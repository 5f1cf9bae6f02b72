import backIcon from 'icon:ph/arrow-left-bold';
import ghostIcon from 'icon:ph/ghost-fill';
import tilesIcon from 'icon:ph/squares-four-fill';
import watchIcon from 'icon:ph/timer-fill';
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { countTiles } from '../../../engine/board.ts';
import { frameAt, type Track } from '../../../game/tracks.ts';
import { BoardView } from '../../board/board-view.tsx';
import { GravityArrows } from '../../board/gravity-arrows.tsx';
import { MiniBoard } from '../../board/mini-board.tsx';
import { seenGravity } from '../../board/seen-gravity.ts';
import { portrait } from '../../board/view.ts';
import { formatClock } from '../../i18n/index.ts';
import { isOnBoardOrPage, PauseButton, PauseSign } from '../../play/pausing.tsx';
import { Backdrop } from '../../ui/backdrop.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { TimeBar } from '../../ui/time-bar.tsx';
import { Toolbar } from '../../ui/toolbar.tsx';
import { useKeys } from '../../ui/use-keys.ts';
import type { BoardGame } from './board-game.ts';
import { t } from './words.ts';
import './free.css';

const LOW_SECONDS = 20;

interface Props {
  readonly game: BoardGame;
  readonly title: string;
  readonly ghost?: Track;
  /** The daily board's clock is the server's, and does not stop. */
  readonly pausable?: boolean;
  readonly tools?: ComponentChildren;
  readonly board?: Partial<ComponentProps<typeof BoardView>>;
  readonly onBack: () => void;
}

function Ghost({ game, track }: { game: BoardGame; track: Track }): VNode {
  const { board } = track[frameAt(track, game.elapsed.value)].play;
  return (
    <div class="chip ghost" data-stat="ghost" data-value={countTiles(board)}>
      <MiniBoard board={board} />
      <span>
        <small>
          <Icon svg={ghostIcon} /> {t().ghost}
        </small>
        <b>{countTiles(board)}</b>
      </span>
    </div>
  );
}

function Hud({ game, ghost, onBack }: Props): VNode {
  const { slides, sentence } = seenGravity(game.play.gravity, portrait.value);
  const left = game.timed.value && Math.ceil(game.msLeft / 1000);
  return (
    <div class="hud loose">
      <Button icon={backIcon} action="back" label={t().back} onClick={onBack} />
      <div class="chip" title={sentence}>
        {slides.length > 0 ? (
          <GravityArrows look="gravity-badge" slides={slides} />
        ) : (
          <Icon svg={tilesIcon} />
        )}
        <span>
          <small>{t().tilesLeft}</small>
          <b>{countTiles(game.play.board)}</b>
        </span>
      </div>
      {left === false ? (
        <div class="chip clock">
          <Icon svg={watchIcon} />
          <b>{formatClock(Math.floor(game.elapsed.value / 1000))}</b>
        </div>
      ) : (
        <TimeBar seconds={left} fullSeconds={game.limit / 1000} low={left <= LOW_SECONDS} />
      )}
      {ghost && <Ghost game={game} track={ghost} />}
    </div>
  );
}

/** The screen that free play, a challenge and the daily board share. */
export function BoardScreen(props: Props): VNode {
  const { game, title, pausable = true, tools, board } = props;
  const paused = game.paused.value;
  const togglePause = (): void => game.setPaused(pausable && !game.paused.value);
  useLayoutEffect(() => () => game.stop(), [game]);
  useEffect(() => {
    const pauseIfHidden = (): void => game.setPaused(game.paused.value || (pausable && document.hidden));
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => document.removeEventListener('visibilitychange', pauseIfHidden);
  }, [game]);
  useKeys((key, event) => {
    const toggles = key === 'Enter' && isOnBoardOrPage(event);
    if (toggles && !event.repeat) togglePause();
    return toggles;
  });
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Enter does the same
    <main class="game single" onClick={(event) => paused && isOnBoardOrPage(event) && togglePause()}>
      <h1 class="spoken-only">{title}</h1>
      <Backdrop scene={2} />
      <Hud {...props} />
      <BoardView {...board} {...game.table.view} faceDown={paused} onPick={(tile) => game.pick(tile)}>
        <GravityArrows look="gravity-sweep" slides={seenGravity(game.play.gravity, portrait.value).slides} />
        {paused ? <PauseSign /> : board?.children}
      </BoardView>
      <Toolbar>
        {tools}
        {pausable && <PauseButton paused={paused} onClick={togglePause} />}
      </Toolbar>
    </main>
  );
}
