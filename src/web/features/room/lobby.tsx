import chatIcon from 'icon:ph/chat-circle-dots-fill';
import readyIcon from 'icon:ph/check-bold';
import watchIcon from 'icon:ph/eye-fill';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomView } from '../../../protocol/messages.ts';
import { policyOf } from '../../../protocol/room-policy.ts';
import { Avatar } from '../../match/people.tsx';
import type { JoinedRoom } from '../../net/joined-room.ts';
import { Invite } from '../../online/invite.tsx';
import { ProfileDialog } from '../../online/profile.tsx';
import { QuickSearch } from '../../online/quick-search.tsx';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { goUp } from '../../ui/route.ts';
import { ChatDialog } from './chat.tsx';
import { MatchOptionsSheet } from './match-options.tsx';
import { Seats } from './seats.tsx';
import { t } from './words.ts';

interface Props {
  readonly joined: JoinedRoom;
  readonly room: RoomView;
}

function whyNotYet({ seats, hostId, options }: RoomView): string | undefined {
  if (seats.length < 2) return t().needPlayers;
  if (options.teams && seats.every(({ team }) => team === seats[0].team)) return t().needTeams;
  return seats.every(({ id, ready, online }) => id === hostId || (ready && online))
    ? undefined
    : t().needReady;
}

function Captioned({ text, note }: { text: string; note?: string }): VNode {
  return (
    <span>
      {text}
      {note && <small>{note}</small>}
    </span>
  );
}

/** The one thing that this player does next. A match starts when all are ready, the host last. */
function NextStep({ joined, room, onSearch }: Props & { onSearch: () => void }): VNode {
  const { seat } = joined;
  const policy = policyOf(room);
  const setReady = (ready: boolean) => () => joined.send({ type: 'ready', ready });
  const reasonToWait = whyNotYet(room);
  const big = 'primary large captioned';
  if (!policy.openSeats && (room.seats.length < 2 || !seat)) {
    return (
      <Button look={big} icon={playIcon} action="quick-match" onClick={onSearch}>
        <Captioned text={t().findAnother} note={seat && t().opponentGone} />
      </Button>
    );
  }
  if (!seat) {
    return (
      <Button
        look={big}
        action="sit"
        disabled={room.seats.length >= policy.seats}
        onClick={() => joined.send({ type: 'seat', seated: true })}
      >
        {t().sit}
      </Button>
    );
  }
  if (seat.ready) {
    return (
      <Button look="large captioned" action="not-ready" onClick={setReady(false)}>
        <Captioned
          text={t().notReady}
          note={reasonToWait ?? (policy.startedBy === 'server' ? t().needReady : t().needHost)}
        />
      </Button>
    );
  }
  return seat.id === room.hostId && policy.startedBy === 'host' ? (
    <Button
      look={big}
      icon={playIcon}
      action="start-match"
      disabled={reasonToWait !== undefined}
      onClick={setReady(true)}
    >
      <Captioned text={t().start} note={reasonToWait} />
    </Button>
  ) : (
    <Button look={big} icon={readyIcon} action="ready" onClick={setReady(true)}>
      {t().ready}
    </Button>
  );
}

export function Lobby({ joined, room }: Props): VNode {
  const [dialog, setDialog] = useState<'chat' | 'profile' | 'search' | null>(null);
  const close = (): void => setDialog(null);
  const { seat } = joined;
  const me = seat ?? room.watchers.find(({ id }) => id === joined.playerId);
  const { openSeats, managedByHost } = policyOf(room);
  const corner = (
    <>
      {seat && openSeats && (
        <Button
          icon={watchIcon}
          action="stand"
          label={t().stand}
          onClick={() => joined.send({ type: 'seat', seated: false })}
        />
      )}
      <Button look="me" action="profile" label={t().profile} onClick={() => setDialog('profile')}>
        <Avatar avatar={me?.avatar ?? 0} />
      </Button>
    </>
  );
  const footer = (
    <>
      <Button look="tool chat-button" icon={chatIcon} action="chat" onClick={() => setDialog('chat')}>
        {t().chat}
      </Button>
      <NextStep joined={joined} room={room} onSearch={() => setDialog('search')} />
    </>
  );
  return (
    <Page title={t().roomTitles[room.kind]} scene={1} onBack={goUp} corner={corner} footer={footer}>
      {managedByHost && (
        <div class="column">
          <MatchOptionsSheet joined={joined} room={room} />
          <Invite code={room.code} />
        </div>
      )}
      <Seats joined={joined} room={room} />
      {dialog === 'chat' && <ChatDialog joined={joined} onClose={close} />}
      {dialog === 'search' && <QuickSearch onClose={close} />}
      {dialog === 'profile' && (
        <ProfileDialog inRoom onChange={() => joined.connection.rejoin()} onClose={close} />
      )}
    </Page>
  );
}
