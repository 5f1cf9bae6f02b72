import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import homeIcon from 'icon:ph/house-fill';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { fromTheDeal, type Game, summaryOf } from '../../../game/game.ts';
import { type BoardRecord, boardRecord } from '../../../game/modes/board.ts';
import { ghostTime } from '../../../game/modes/challenge.ts';
import { frameAt, type Track, tracksOf } from '../../../game/tracks.ts';
import { MiniBoard } from '../../board/mini-board.tsx';
import { formatDuration } from '../../i18n/index.ts';
import { Chip } from '../../play/hud.tsx';
import type { ModePage, SoloProps } from '../../play/mode-page.ts';
import { RaceBestButton } from '../../play/replay/share.tsx';
import { OnwardButton, SoloResult } from '../../play/solo-result.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { goTo } from '../../ui/route.ts';
import { t } from './words.ts';

type Props = SoloProps<BoardRecord>;

const leave = (): void => goTo('/');

function ghostTrack({ record: { options, logs }, plays }: Game<BoardRecord>): Track {
  const tracks = tracksOf(
    boardRecord({ gravity: options.gravity }, { ...logs[0], actions: options.ghost ?? [] }),
  );
  return 'fault' in tracks ? [{ play: plays[0], events: [] }] : tracks[0];
}

function Ghost({ solo }: Props): VNode {
  const { session } = solo;
  const track = useMemo(() => ghostTrack(solo.game.peek()), []);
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

/** Tells someone who has followed a link what it is, before the clock starts. */
function Introduction({ solo, restart }: Props): VNode | null {
  const [shown, setShown] = useState(solo.waits);
  if (!shown) return null;
  const begun = solo.begun.value;
  const begin = (): void => {
    setShown(false);
    solo.session.setPaused(false);
  };
  const footer = (
    <>
      {begun && (
        <Button icon={restartIcon} action="play-again" onClick={restart}>
          {t().restart}
        </Button>
      )}
      <Button look="primary" icon={playIcon} action="start-challenge" autofocus onClick={begin}>
        {begun ? t().continue : t().start}
      </Button>
    </>
  );
  return (
    <Dialog title={t().challenge} footer={footer} onClose={leave}>
      <p class="centred">{t().challengeIntro(formatDuration(ghostTime(solo.game.value.record.options)))}</p>
      <p class="centred aside">{begun ? t().unfinishedTry(formatDuration(solo.play.now)) : t().firstTip}</p>
    </Dialog>
  );
}

function ChallengeResult(props: Props): VNode {
  const game = props.solo.game.value;
  const won = summaryOf(game).outcome === 'won';
  const footer = (
    <>
      <Button icon={homeIcon} action="quit" onClick={leave}>
        {t().quit}
      </Button>
      {!won && <OnwardButton {...props} />}
    </>
  );
  return (
    <SoloResult {...props} title={won ? t().beatGhost : t().ghostWon} footer={footer}>
      <p class="verdict">
        {t().ghost} {formatDuration(ghostTime(game.record.options))}
      </p>
      <RaceBestButton run={game.record} look={won ? 'primary' : ''} />
    </SoloResult>
  );
}

export const challengePage: ModePage<BoardRecord> = {
  title: () => t().challenge,
  again: fromTheDeal,
  useParts: (props) => ({
    figures: (usual) => (
      <>
        {usual}
        <Ghost {...props} />
      </>
    ),
    overlay: <Introduction {...props} />,
    result: <ChallengeResult {...props} />,
  }),
};
