// A pupil's screens: waiting, playing, and their place.
import nameIcon from 'icon:ph/pencil-simple-fill';
import leaveIcon from 'icon:ph/sign-out-bold';
import placeIcon from 'icon:ph/trophy-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { tilesToGo } from '../../../game/match/seat.ts';
import type { ClassProgress, PlayerProgress, RoomView } from '../../../protocol/messages.ts';
import { Avatar } from '../../match/people.tsx';
import { call, troubleOf } from '../../net/api.ts';
import type { JoinedRoom } from '../../net/joined-room.ts';
import type { OnlineMatch } from '../../net/online-match.ts';
import { troubleText } from '../../online/asking.tsx';
import { Looks, type LooksChange } from '../../online/looks.tsx';
import { GameScreen } from '../../play/game-screen.tsx';
import { Chip, StreakLabel, Time } from '../../play/hud.tsx';
import { Result } from '../../play/result.tsx';
import { SessionBoard } from '../../play/session-board.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { NameForm } from '../../ui/name-form.tsx';
import { Page } from '../../ui/page.tsx';
import { goUp } from '../../ui/route.ts';
import { figureOf, Leaders } from './leaders.tsx';
import { t } from './words.ts';
import './pupil.css';

/** The name is likely a child's real one, so it goes to the class and never to their profile, which strangers see. */
async function giveName(joined: JoinedRoom, name: string): Promise<void> {
  await call('check-name', { name });
  joined.send({ type: 'rename', id: joined.playerId, name });
}

/** A latecomer never saw the lobby's form, and their clock is running, so this one lies beside the board and can wait. */
function AskName({ joined }: { joined: JoinedRoom }): VNode {
  const [problem, setProblem] = useState<string>();
  const save = (name: string): unknown =>
    giveName(joined, name).catch((error) => setProblem(troubleText(troubleOf(error))));
  return (
    <div class="ask-name">
      <NameForm label={t().askName} initial="" action="save-name" problem={problem} onSave={save} />
    </div>
  );
}

function Naming({ joined }: { joined: JoinedRoom }): VNode | null {
  const save = async ({ name, avatar }: LooksChange): Promise<void> => {
    if (name !== undefined && name !== joined.seat?.name) await giveName(joined, name);
    if (avatar === undefined || avatar === joined.seat?.avatar) return;
    await call('change-profile', { avatar });
    await joined.connection.rejoin();
  };
  const { seat } = joined;
  if (seat?.renamed) return <p class="aside centred">{t().namedByHost}</p>;
  return seat ? <Looks label={t().yourNameInClass} current={seat} onSave={save} /> : null;
}

/** A button with which a pupil can change their name during a round or after it. */
function ChangeName({ joined }: { joined: JoinedRoom }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={nameIcon} action="change-name" label={t().changeName} onClick={() => setOpen(true)}>
        <bdi>{joined.seat?.name}</bdi>
      </Button>
      {open && (
        <Dialog title={t().yourName} onClose={() => setOpen(false)}>
          <Naming joined={joined} />
        </Dialog>
      )}
    </>
  );
}

export function PupilLobby({ joined, room }: { joined: JoinedRoom; room: RoomView }): VNode {
  const { name, avatar = 0 } = joined.seat ?? {};
  return (
    <Page title={t().youAreIn} scene={1} onBack={goUp}>
      <section class="sheet pupil-card">
        <Avatar avatar={avatar} />
        <bdi>{name}</bdi>
        <p role="status">{t().waitingForStart}</p>
        <small class="aside">
          {t().roomCode} <span data-room-code>{room.code}</span>
        </small>
      </section>
      <section class="sheet">
        <Naming joined={joined} />
      </section>
    </Page>
  );
}

function PupilResult({
  joined,
  progress,
  own,
}: {
  joined: JoinedRoom;
  progress: ClassProgress;
  own: PlayerProgress;
}): VNode {
  const { over, count } = progress;
  const finished = own.ms !== null;
  const footer = (
    <>
      <Button icon={leaveIcon} action="quit" onClick={goUp}>
        {t().leave}
      </Button>
      <ChangeName joined={joined} />
    </>
  );
  return (
    <Result
      title={finished ? t().cleared : t().resultTitles.lost}
      outcome={own.outcome}
      cheerful={finished}
      podium={
        progress.players.some(({ pairs }) => pairs > 0) && <Leaders progress={progress} ownId={own.id} />
      }
      footer={footer}
    >
      <p class="own-place" data-stat="place" data-value={own.place}>
        {own.place !== null && (over ? t().yourPlace(own.place, count) : t().placeSoFar(own.place))}
        <small>{figureOf(own)}</small>
      </p>
      {!joined.seat?.named && <AskName joined={joined} />}
      <p class="aside centred">{over ? t().waitingForStart : t().othersStillPlay}</p>
    </Result>
  );
}

export function PupilMatch({ joined, match }: { joined: JoinedRoom; match: OnlineMatch }): VNode {
  const { session, shown, over } = match;
  const progress = joined.progress.value;
  const own = progress?.players.find(({ id }) => id === joined.playerId);
  // The class's progress follows a moment behind the pupil's own last pair.
  const ended = over && progress && own && (progress.over || own.ms !== null);
  const cameLate = match.deal.players[match.seat ?? 0].startedAt !== undefined;
  const asksName = cameLate && !joined.seat?.named && !ended;
  const figures = (
    <>
      <Chip
        stat="tiles"
        value={tilesToGo(shown)}
        picture={<Avatar avatar={own?.avatar ?? 0} />}
        label={<StreakLabel session={session} label={t().tilesLeft} />}
      />
      <Time session={session} />
      {own && !ended && (
        <Chip stat="standing" value={own.place ?? 0} picture={<Icon svg={placeIcon} />} label={t().rank}>
          {own.place ?? '–'} / {progress?.count}
        </Chip>
      )}
    </>
  );
  return (
    <GameScreen
      key={over}
      session={session}
      title={t().ways.class}
      scene={match.round % 8}
      look={asksName ? 'asks-name' : ''}
      figures={figures}
      board={
        <SessionBoard
          key={shown.player.behind.length}
          session={session}
          faceDown={over ? false : undefined}
        />
      }
      menu={{ extra: <ChangeName joined={joined} /> }}
    >
      {asksName && <AskName joined={joined} />}
      {ended && <PupilResult joined={joined} progress={progress} own={own} />}
    </GameScreen>
  );
}
