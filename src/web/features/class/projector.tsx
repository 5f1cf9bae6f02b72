// The host's screen, made to be read from the back of a classroom.
import nextIcon from 'icon:ph/arrow-counter-clockwise-bold';
import downloadIcon from 'icon:ph/download-simple-bold';
import playIcon from 'icon:ph/play-fill';
import resultsIcon from 'icon:ph/trophy-fill';
import pupilsIcon from 'icon:ph/users-three-fill';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MATCH_MS } from '../../../game/match/seat.ts';
import type { ClassProgress, RoomView } from '../../../protocol/messages.ts';
import { CardFace } from '../../cards/card-face.tsx';
import { formatDuration } from '../../i18n/index.ts';
import type { JoinedRoom } from '../../net/joined-room.ts';
import { EndMatch } from '../../online/end-match.tsx';
import { linkToRoom, RoomQrCode } from '../../online/invite.tsx';
import { Button } from '../../ui/button.tsx';
import { Confetti } from '../../ui/confetti.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { goUp } from '../../ui/route.ts';
import { TimeBar } from '../../ui/time-bar.tsx';
import { ClassOptions } from './class-options.tsx';
import { downloadResults, KeptResultsButton } from './kept-results.tsx';
import { figureOf, Leaders } from './leaders.tsx';
import { Pupils } from './pupils.tsx';
import { missedCards } from './report.ts';
import { useKeptRound } from './use-kept-round.ts';
import { t } from './words.ts';
import './projector.css';

const MOST_MISSED_SHOWN = 6;
const TICK_MS = 200;

interface Props {
  readonly joined: JoinedRoom;
  readonly room: RoomView;
}

type MatchProps = Props & { readonly progress: ClassProgress };

function Wall(props: {
  title: string;
  corner?: VNode;
  footer: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return <Page {...props} look="projector" scene={1} onBack={goUp} />;
}

function Door({ code, children }: { code: string; children?: ComponentChildren }): VNode {
  return (
    <section class="sheet door" aria-label={t().invite}>
      <h2>{t().scanToJoin}</h2>
      <RoomQrCode code={code} />
      <small>{t().orTypeCode(location.host + location.pathname.replace(/\/$/, ''))}</small>
      <strong data-room-code>{code}</strong>
      {children}
    </section>
  );
}

function Gathering({ joined, room }: Props): VNode {
  const pupils = room.seats.map((seat) => ({ ...seat, away: !seat.online }));
  const empty = pupils.every(({ away }) => away);
  const footer = (
    <>
      <ClassOptions joined={joined} room={room} />
      <Button
        look="primary large captioned"
        icon={playIcon}
        action="start-match"
        disabled={empty}
        onClick={() => joined.send({ type: 'ready', ready: true })}
      >
        <span>
          {t().start}
          {empty && <small>{t().needPupils}</small>}
        </span>
      </Button>
    </>
  );
  const corner = (
    <>
      {joined.progress.value !== null && (
        <Button icon={resultsIcon} action="last-results" onClick={() => joined.closeResults(0)}>
          {t().lastResults}
        </Button>
      )}
      <KeptResultsButton />
    </>
  );
  return (
    <Wall title={t().ways.class} corner={corner} footer={footer}>
      <Door code={room.code}>
        <CopyField hideText label={t().link} text={linkToRoom(room.code)} />
      </Door>
      <section class="sheet">
        <h2>
          <span data-stat="pupils" data-value={pupils.length}>
            {t().pupilCount(pupils.length)}
          </span>
          {pupils.length > 0 && <small>{t().pupilTip}</small>}
        </h2>
        {pupils.length === 0 && (
          <p class="empty">
            <Icon svg={pupilsIcon} />
            {t().noPupils}
          </p>
        )}
        <Pupils joined={joined} pupils={pupils} />
      </section>
    </Wall>
  );
}

function ClassClock({ joined }: { joined: JoinedRoom }): VNode {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const { at, startsIn } = joined.clock.read(performance.now());
  const seconds = Math.max(0, Math.ceil((MATCH_MS - at) / 1000));
  return (
    <>
      <TimeBar seconds={seconds} fullSeconds={MATCH_MS / 1000} low={seconds <= 20} />
      {startsIn ? (
        <div class="sign" key={Math.ceil(startsIn / 1000)}>
          <strong>{Math.ceil(startsIn / 1000)}</strong>
          {t().getReady}
        </div>
      ) : null}
    </>
  );
}

function Racing({ joined, room, progress }: MatchProps): VNode {
  useKeptRound(room, progress);
  const pupils = progress.players.map((player) => ({
    ...player,
    place: player.ms === null ? undefined : player.place,
    done: player.pairs / progress.pairs,
    figure: player.ms === null ? `${player.pairs}/${progress.pairs}` : formatDuration(player.ms),
  }));
  const footer = (
    <>
      <ClassClock joined={joined} />
      <EndMatch joined={joined} look="danger" />
    </>
  );
  return (
    <Wall title={t().finishedCount(progress.finished, progress.count)} footer={footer}>
      <Door code={room.code} />
      <section class="sheet wide">
        <Pupils joined={joined} pupils={pupils} />
      </section>
    </Wall>
  );
}

function MostMissed({ progress }: { progress: ClassProgress }): VNode {
  const missed = missedCards(progress).slice(0, MOST_MISSED_SHOWN);
  return (
    <>
      <h2>{missed.length > 0 ? t().mostMissed : t().nothingMissed}</h2>
      <ul class="most-missed">
        {missed.map(({ front, back, misses }, index) => (
          <li key={index}>
            <CardFace text={front} />
            <CardFace text={back} />
            <b>×{misses}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

function Finished({ joined, room, progress }: MatchProps): VNode {
  useKeptRound(room, progress);
  const footer = (
    <>
      <Button
        look="gold large"
        icon={downloadIcon}
        action="download-results"
        onClick={() => downloadResults(progress)}
      >
        {t().downloadResults}
      </Button>
      <Button
        look="primary large"
        icon={nextIcon}
        action="rematch"
        onClick={() => joined.closeResults(progress.round)}
      >
        {t().nextRound}
      </Button>
    </>
  );
  return (
    <Wall title={t().results} footer={footer}>
      <section class="sheet honours">
        {progress.players.some(({ pairs }) => pairs > 0) && <Confetti />}
        <Leaders progress={progress} />
        {progress.cards.length > 0 && <MostMissed progress={progress} />}
      </section>
      <section class="sheet">
        <h2>{t().finishedCount(progress.finished, progress.count)}</h2>
        <Pupils
          joined={joined}
          pupils={progress.players.map((player) => ({
            ...player,
            place: player.place,
            figure: figureOf(player),
          }))}
        />
      </section>
    </Wall>
  );
}

export function Projector(props: Props): VNode {
  const { joined } = props;
  const progress = joined.progress.value;
  if (progress && !progress.over) return <Racing {...props} progress={progress} />;
  if (progress && progress.round !== joined.closedRound.value)
    return <Finished {...props} progress={progress} />;
  return <Gathering {...props} />;
}
