import watchIcon from 'icon:ph/eye-fill';
import awayIcon from 'icon:ph/wifi-slash-bold';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Dismissal } from '../../../../protocol/messages.ts';
import { readRoomCode } from '../../../../protocol/room-code.ts';
import { policyOf } from '../../../../protocol/room-policy.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { lazy, loadAhead } from '../../../ui/lazy.tsx';
import { dismissNotice, notify } from '../../../ui/notices.tsx';
import { reloadToLatest } from '../../../ui/offline.ts';
import { Page } from '../../../ui/page.tsx';
import { goUp } from '../../../ui/route.ts';
import type { Trouble } from '../api.ts';
import { troubleText, useAnswer, Waiting } from '../asking.tsx';
import { PupilLobby, PupilMatch } from '../class/pupil.tsx';
import { CodeForm } from '../hub/hub.tsx';
import { MatchScreen } from '../match/match-screen.tsx';
import { t } from '../words.ts';
import { JoinedRoom } from './joined-room.ts';
import { Lobby } from './lobby.tsx';
import './room.css';

const Projector = lazy(async () => (await import('../class/projector.tsx')).Projector);

function Doorstep({ children }: { children: VNode }): VNode {
  return (
    <Page title={t().online} scene={1} onBack={goUp}>
      <div class="sheet doorstep">{children}</div>
    </Page>
  );
}

function TurnedAway({ reason, joined }: { reason: Dismissal | Trouble; joined?: JoinedRoom }): VNode {
  const join = (watch: boolean) => (): void => {
    if (!joined) return;
    joined.connection.watch ||= watch;
    void joined.connection.join();
  };
  return (
    <Doorstep>
      <div class="empty" role="alert">
        {(joined?.wasIn && t().afterAbsence[reason]) || troubleText(reason)}
        {(reason === 'full' || reason === 'under-way') && (
          <Button look="primary" icon={watchIcon} action="watch" onClick={join(true)}>
            {t().watch}
          </Button>
        )}
        {(reason === 'replaced' || reason === 'too-many' || reason === 'crowded' || reason === 'kicked') && (
          <Button look="primary" action="try-again" onClick={join(false)}>
            {reason === 'replaced' ? t().playHere : t().tryAgain}
          </Button>
        )}
        {reason === 'not-found' && !joined?.wasIn && <CodeForm />}
        {reason === 'outdated' && (
          <Button look="primary" onClick={reloadToLatest}>
            {t().reload}
          </Button>
        )}
      </div>
    </Doorstep>
  );
}

/** A notice that stays for as long as `text` is given, over dialogs too. */
function useStandingNotice(text: string | false): void {
  useEffect(() => {
    if (text) notify({ topic: 'link', text, picture: <Icon svg={awayIcon} />, seconds: 'standing' });
    return () => dismissNotice('link');
  }, [text]);
}

function InRoom({ code, playerId }: { code: string; playerId: string }): VNode {
  const joined = useMemo(() => new JoinedRoom(code, playerId), []);
  useLayoutEffect(() => () => joined.end(), []);
  // Leave is in the game's menu, and is wanted most when the network has gone.
  useEffect(loadAhead, []);
  const link = joined.connection.link.value;
  const [room, match] = [joined.view.value, joined.match.value];
  useStandingNotice(
    link === 'lost' ? t().outOfTouch : link === 'online' && joined.storeDown.value && t().storeDown,
  );
  if (typeof link === 'object') return <TurnedAway reason={link.ended} joined={joined} />;
  if (!room || link === 'connecting')
    return (
      <Doorstep>
        <p class="empty">{t().connecting}</p>
      </Doorstep>
    );
  if (joined.leads) return <Projector joined={joined} room={room} />;
  const [Playing, Between] = policyOf(room).showsOthers ? [MatchScreen, Lobby] : [PupilMatch, PupilLobby];
  return match ? (
    <Playing key={match.round} joined={joined} match={match} />
  ) : (
    <Between joined={joined} room={room} />
  );
}

export function RoomScreen({ rest }: { rest: string }): VNode {
  const profile = useAnswer('profile');
  const { answer, trouble, askAgain } = profile;
  // A reload may well come while the server restarts, and the seat is waiting.
  useEffect(() => {
    const timer = (trouble === 'no-server' || trouble === 'unavailable') && setTimeout(askAgain, 1000);
    return () => clearTimeout(timer || undefined);
  }, [profile]);
  const code = readRoomCode(`/room/${new URLSearchParams(`=${rest}`).get('')}`);
  if (!code) return <TurnedAway reason="not-found" />;
  return answer ? (
    <InRoom code={code} playerId={answer.player.id} />
  ) : (
    <Doorstep>
      <Waiting {...profile} />
    </Doorstep>
  );
}
