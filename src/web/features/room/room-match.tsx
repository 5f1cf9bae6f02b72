import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import chatIcon from 'icon:ph/chat-circle-dots-fill';
import readyIcon from 'icon:ph/check-circle-fill';
import roomIcon from 'icon:ph/users-three-fill';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { policyOf } from '../../../protocol/room-policy.ts';
import { MatchScreen } from '../../match/match-screen.tsx';
import { describeRating, signed } from '../../match/people.tsx';
import { MatchResult } from '../../match/results.tsx';
import type { JoinedRoom } from '../../net/joined-room.ts';
import type { OnlineMatch } from '../../net/online-match.ts';
import { EndMatch } from '../../online/end-match.tsx';
import { notePace } from '../../storage/rivals.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { goUp } from '../../ui/route.ts';
import { ChatDialog } from './chat.tsx';
import { HeadStartOffers } from './head-starts.tsx';
import { t } from './words.ts';

interface Props {
  readonly joined: JoinedRoom;
  readonly match: OnlineMatch;
}

function RoomResult({ joined, match }: Props): VNode {
  useEffect(() => {
    if (match.seat !== null) notePace(match.seats.value[match.seat]);
  }, [match]);
  const rated = match.client.ratings[joined.playerId];
  const room = joined.view.value;
  const mayRematch = room && joined.seat && (policyOf(room).openSeats || room.seats.length > 1);
  const eager = room?.seats.filter(({ ready, bot }) => ready && !bot) ?? [];
  const winsOf = (seat: number): number | undefined =>
    room?.seats.find(({ id }) => id === match.client.ids[seat])?.wins;
  const rematch = (): void => {
    joined.send({ type: 'ready', ready: true });
    joined.putMatchAway();
  };
  const footer = (
    <>
      <Button icon={roomIcon} action="to-room" onClick={() => joined.putMatchAway()}>
        {t().toRoom}
      </Button>
      {mayRematch && (
        <Button look="primary" icon={restartIcon} action="rematch" onClick={rematch}>
          {t().rematch}
        </Button>
      )}
    </>
  );
  return (
    <MatchResult match={match} winsOf={winsOf} footer={footer}>
      {rated && (
        <p class="verdict" data-stat="rating" data-value={rated.rating}>
          {describeRating(rated.rating)}{' '}
          <b class={rated.change < 0 ? 'fell' : 'rose'}>{signed(rated.change)}</b>
        </p>
      )}
      {eager.length > 0 && (
        <p class="verdict ready-mark">
          <Icon svg={readyIcon} />
          {t().wantRematch(eager.map(({ name }) => name))}
        </p>
      )}
      <HeadStartOffers joined={joined} />
    </MatchResult>
  );
}

/** A match with what a room adds to it: chat, ratings, a rematch and the host's way to end it. */
export function RoomMatch({ joined, match }: Props): VNode {
  const [chatting, setChatting] = useState(false);
  const leave = (): void => {
    joined.putMatchAway();
    goUp();
  };
  const mayEnd = joined.manages && match.format.waitsForAll && !match.over;
  return (
    <MatchScreen
      match={match}
      title={t().online}
      scene={match.round % 8}
      corner={<Button icon={chatIcon} action="chat" label={t().chat} onClick={() => setChatting(true)} />}
      tools={mayEnd && <EndMatch joined={joined} look="tool" />}
      menu={{
        extra: mayEnd && <EndMatch joined={joined} />,
        quit: {
          label: t().leave,
          warning: match.mine ? [t().leaveQuestion, t().leaveWarning] : undefined,
          go: leave,
        },
      }}
    >
      {match.over ? (
        <RoomResult joined={joined} match={match} />
      ) : (
        chatting && <ChatDialog joined={joined} closeOnSend onClose={() => setChatting(false)} />
      )}
    </MatchScreen>
  );
}
