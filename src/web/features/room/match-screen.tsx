import chatIcon from 'icon:ph/chat-circle-dots-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { artOf } from '../../items/item-art.ts';
import { ItemSlots } from '../../match/item-slots.tsx';
import { MatchBoard, Threats } from '../../match/match-board.tsx';
import { Avatar, nameOf } from '../../match/people.tsx';
import { Rivals } from '../../match/rivals.tsx';
import { Sharers } from '../../match/sharers.tsx';
import type { JoinedRoom } from '../../net/joined-room.ts';
import type { OnlineMatch } from '../../net/online-match.ts';
import { EndMatch } from '../../online/end-match.tsx';
import { GameScreen } from '../../play/game-screen.tsx';
import { Chip, ComboLabel, Time } from '../../play/hud.tsx';
import { Button } from '../../ui/button.tsx';
import { goUp } from '../../ui/route.ts';
import { ChatDialog } from './chat.tsx';
import { Results } from './results.tsx';
import { t } from './words.ts';
import '../../match/match.css';

function ShownPlayer({ match }: { match: OnlineMatch }): VNode {
  const entrant = match.deal.players[match.shownSeat.value];
  const { player, play } = match.shown;
  const label =
    match.shownSeat.value === match.seat || match.format.sharedBoard ? t().tilesLeft : nameOf(entrant);
  return (
    <div class="shown-player" data-team={match.deal.options.teams ? player.side : undefined}>
      <Chip
        stat="tiles"
        value={play.tilesLeft}
        picture={<Avatar {...entrant} />}
        label={<ComboLabel session={match.session} label={label} />}
      >
        {play.tilesLeft}
        {player.shielded && <img class="item-picture" src={artOf('shield').url} alt={artOf('shield').name} />}
      </Chip>
    </div>
  );
}

export function MatchScreen({ joined, match }: { joined: JoinedRoom; match: OnlineMatch }): VNode {
  const [chatting, setChatting] = useState(false);
  const leave = (): void => {
    joined.putMatchAway();
    goUp();
  };
  const mayEnd = joined.manages && match.format.waitsForAll && !match.over;
  const tools = match.mine
    ? match.deal.options.items && <ItemSlots match={match} />
    : mayEnd && <EndMatch joined={joined} look="tool" />;
  const figures = (
    <>
      <ShownPlayer match={match} />
      <Time session={match.session} />
      <Button icon={chatIcon} action="chat" label={t().chat} onClick={() => setChatting(true)} />
    </>
  );
  return (
    <GameScreen
      // Its menu is put away when the match ends.
      key={match.over}
      session={match.session}
      title={t().online}
      scene={match.round % 8}
      look="match"
      figures={figures}
      board={<MatchBoard match={match} />}
      tools={tools}
      menu={{
        extra: mayEnd && <EndMatch joined={joined} />,
        quit: {
          label: t().leave,
          warning: match.mine ? [t().leaveQuestion, t().leaveWarning] : undefined,
          go: leave,
        },
      }}
    >
      {match.format.sharedBoard ? <Sharers match={match} /> : <Rivals match={match} />}
      <Threats match={match} />
      {match.over ? (
        <Results joined={joined} match={match} />
      ) : (
        chatting && <ChatDialog joined={joined} closeOnSend onClose={() => setChatting(false)} />
      )}
    </GameScreen>
  );
}
