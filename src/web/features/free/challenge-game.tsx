import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import homeIcon from 'icon:ph/house-fill';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Game, resumeGame } from '../../../game/game.ts';
import { type BoardRecord, boardRecord } from '../../../game/modes/board.ts';
import { frameAt, type Track, tracksOf } from '../../../game/tracks.ts';
import { MiniBoard } from '../../board/mini-board.tsx';
import { formatDuration } from '../../i18n/index.ts';
import { boardSum, namedStars } from '../../play/board-result.tsx';
import { GameScreen } from '../../play/game-screen.tsx';
import { Chip, TilesChip, Time } from '../../play/hud.tsx';
import { openNewGame, useSoloGame } from '../../play/open-game.ts';
import { RaceBestButton } from '../../play/replay/share.tsx';
import { Result } from '../../play/result.tsx';
import type { Session } from '../../play/session.ts';
import type { OpenedGame } from '../../play/solo-game.ts';
import { keepIfBest } from '../../storage/bests.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { goTo } from '../../ui/route.ts';
import { t } from './words.ts';
import './free.css';

const leave = (): void => goTo('/');

function ghostTrack({ record: { options, logs }, plays }: Game<BoardRecord>): Track {
  const tracks = tracksOf(
    boardRecord({ gravity: options.gravity }, { ...logs[0], actions: options.ghost ?? [] }),
  );
  return 'fault' in tracks ? [{ play: plays[0], events: [] }] : tracks[0];
}

function Ghost({ session, track }: { session: Session; track: Track }): VNode {
  const { board, tilesLeft } = track[frameAt(track, session.play.value.now)].play;
  return (
    <Chip
      stat="ghost"
      value={tilesLeft}
      picture={<MiniBoard board={board} turned={session.turned} />}
      label={t().ghost}
    />
  );
}

/** One that comes from a link is `introduced`: it waits behind a word on what it is. */
export function ChallengeGame({
  introduced,
  ...opened
}: OpenedGame<BoardRecord> & { introduced?: boolean }): VNode {
  const solo = useSoloGame(opened, (game) => void keepIfBest(game.record));
  const { session, play } = solo;
  const { options, logs } = opened.game.record;
  const [waiting, setWaiting] = useState(() => introduced && (session.setPaused(true) ?? true));
  const track = useMemo(() => ghostTrack(opened.game), []);
  const ghostMs = track[track.length - 1].play.now;
  const begin = (): void => {
    setWaiting(false);
    session.setPaused(false);
  };
  const again = (): void => {
    solo.discard();
    openNewGame(resumeGame(boardRecord(options, { ...logs[0], actions: [], elapsed: 0 })));
  };
  const againButton = (look: string): VNode => (
    <Button look={look} icon={restartIcon} action="play-again" onClick={again}>
      {t().restart}
    </Button>
  );
  const won = play.now < ghostMs;
  const starts = (
    <>
      {play.pairs > 0 && againButton('')}
      <Button look="primary" icon={playIcon} action="start-challenge" autofocus onClick={begin}>
        {play.pairs > 0 ? t().continue : t().start}
      </Button>
    </>
  );
  const ends = (
    <>
      <Button icon={homeIcon} action="quit" onClick={leave}>
        {t().quit}
      </Button>
      {!won && againButton('primary')}
    </>
  );
  return (
    <GameScreen
      session={session}
      title={t().challenge}
      scene={2}
      figures={[
        <TilesChip key="tiles" session={session} />,
        <Time key="time" session={session} />,
        <Ghost key="ghost" session={session} track={track} />,
      ]}
      menu={{ restart: { label: t().restart, warning: [t().restart, t().replaceWarning], go: again } }}
    >
      {waiting && (
        <Dialog title={t().challenge} footer={starts} onClose={leave}>
          <p class="centred">{t().challengeIntro(formatDuration(ghostMs))}</p>
          <p class="centred aside">
            {play.pairs > 0 ? t().unfinishedTry(formatDuration(play.now)) : t().firstTip}
          </p>
        </Dialog>
      )}
      {solo.phase.value === 'won' && (
        <Result
          title={won ? t().beatGhost : t().ghostWon}
          outcome={won ? 'won' : 'lost'}
          stars={won ? namedStars(play) : undefined}
          sum={boardSum(play)}
          total={{ label: t().yourTime, value: play.now, format: formatDuration }}
          replay={{ record: solo.game.value.record, track: 0 }}
          footer={ends}
        >
          <p class="verdict">
            {t().ghost} {formatDuration(ghostMs)}
          </p>
          <RaceBestButton run={solo.game.value.record} look={won ? 'primary' : ''} />
        </Result>
      )}
    </GameScreen>
  );
}
