import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import previewIcon from 'icon:ph/arrows-out-cardinal-bold';
import lightIcon from 'icon:ph/flashlight-fill';
import playIcon from 'icon:ph/play-fill';
import setupIcon from 'icon:ph/shapes-fill';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { writeBoard } from '../../../game/dealing.ts';
import { playOf, resumeGame, withoutClock } from '../../../game/game.ts';
import type { BoardRecord } from '../../../game/modes/board.ts';
import { newLog } from '../../../game/record.ts';
import type { Point } from '../../board/view.ts';
import { formatDuration } from '../../i18n/index.ts';
import { boardSum, namedStars } from '../../play/board-result.tsx';
import { GameScreen } from '../../play/game-screen.tsx';
import { TilesChip, Time } from '../../play/hud.tsx';
import { openNewGame, useSoloGame } from '../../play/open-game.ts';
import { Result } from '../../play/result.tsx';
import type { Session } from '../../play/session.ts';
import { SessionBoard } from '../../play/session-board.tsx';
import type { OpenedGame, SoloGame } from '../../play/solo-game.ts';
import { keepIfBest } from '../../storage/bests.ts';
import { Button } from '../../ui/button.tsx';
import { goTo } from '../../ui/route.ts';
import { Switch } from '../../ui/switch.tsx';
import { dealFreeGame } from './setup.ts';
import { SlidePreview } from './slide-preview.tsx';
import { t } from './words.ts';
import './free.css';

const aids = signal({ lightUp: false, preview: false });

function AidedBoard({ session }: { session: Session }): VNode {
  const [pointed, setPointed] = useState<Point | null>(null);
  const { lightUp, preview } = aids.value;
  const point = (place: Point): unknown =>
    (place.x !== pointed?.x || place.y !== pointed.y) && setPointed(place);
  return (
    <SessionBoard
      session={session}
      litKind={(lightUp && session.play.value.kinds[session.selected.value ?? 0]) || undefined}
      onPoint={preview ? point : undefined}
    >
      {preview && <SlidePreview session={session} pointed={pointed} />}
    </SessionBoard>
  );
}

function Aid({ aid, name, icon }: { aid: keyof typeof aids.value; name: string; icon: string }): VNode {
  const change = (on: boolean): void => {
    aids.value = { ...aids.value, [aid]: on };
  };
  return <Switch name={name} icon={icon} label={t()[aid]} on={aids.value[aid]} onChange={change} />;
}

function FreeResult({ solo, onRetry }: { solo: SoloGame<BoardRecord>; onRetry: () => void }): VNode {
  const { record } = solo.game.value;
  const play = playOf(solo.game.value);
  const won = play.status === 'cleared';
  const playOn = (): void => solo.goOnWith(withoutClock(solo.game.value));
  const footer = (
    <div class="onward">
      <Button look="tool" icon={setupIcon} action="new-board" onClick={() => goTo('/free')}>
        {t().newBoard}
      </Button>
      <Button look="tool" icon={restartIcon} action="retry" onClick={onRetry}>
        {t().tryAgain}
      </Button>
      <Button
        look="primary large"
        icon={playIcon}
        action={won ? 'play-again' : 'play-on'}
        autofocus={won}
        onClick={won ? () => openNewGame(dealFreeGame(), '/free') : playOn}
      >
        {won ? t().nextBoard : t().playOn}
      </Button>
    </div>
  );
  const total = solo.calm.value
    ? { label: t().score, value: play.points }
    : { label: t().yourTime, value: play.now, format: formatDuration };
  return (
    <Result
      title={won ? t().cleared : t().lossReason.time}
      outcome={won ? 'won' : 'lost'}
      stars={won ? namedStars(play) : undefined}
      total={won ? total : { label: t().tilesLeft, value: play.tilesLeft }}
      sum={won ? boardSum(play) : undefined}
      replay={{ record, track: 0 }}
      footer={footer}
    >
      {!won && <p class="verdict">{t().playOnNote}</p>}
    </Result>
  );
}

export function FreeGame(opened: OpenedGame<BoardRecord>): VNode {
  // A board whose time has run out is kept, since it can be played on without the clock.
  const solo = useSoloGame(opened, (game) => (playOf(game).loss ? 'keep' : void keepIfBest(game.record)));
  const { session } = solo;
  const restart = (): void => {
    const { record } = solo.game.value;
    solo.discard();
    openNewGame(resumeGame({ ...record, logs: [newLog(writeBoard(solo.play.dealt), solo.upright)] }));
  };
  const extra = (
    <>
      <Aid aid="lightUp" name="light-up" icon={lightIcon} />
      {String(solo.play.gravity) !== 'none' && <Aid aid="preview" name="preview" icon={previewIcon} />}
    </>
  );
  return (
    <GameScreen
      session={session}
      title={t().freePlay}
      scene={2}
      figures={[<TilesChip key="tiles" session={session} />, <Time key="time" session={session} />]}
      board={<AidedBoard session={session} />}
      menu={{
        extra,
        restart: { label: t().restart, warning: [t().restart, t().replaceWarning], go: restart },
      }}
    >
      {solo.phase.value !== 'playing' && <FreeResult solo={solo} onRetry={restart} />}
    </GameScreen>
  );
}
