import watchIcon from 'icon:ph/eye-fill';
import awayIcon from 'icon:ph/wifi-slash-bold';
import type { ComponentType, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Dismissal, RoomView } from '../../../protocol/messages.ts';
import { readRoomCode } from '../../../protocol/room-code.ts';
import { policyOf } from '../../../protocol/room-policy.ts';
import type { Trouble } from '../../net/api.ts';
import { JoinedRoom } from '../../net/joined-room.ts';
import { troubleText, useAnswer, Waiting } from '../../online/asking.tsx';
import { CodeForm } from '../../online/code-form.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { loadAhead } from '../../ui/lazy.tsx';
import { dismissNotice, notify } from '../../ui/notices.tsx';
import { reloadToLatest } from '../../ui/offline.ts';
import { Page } from '../../ui/page.tsx';
import { goUp } from '../../ui/route.ts';
import { Lobby } from './lobby.tsx';
import { RoomMatch } from './room-match.tsx';
import { t } from './words.ts';
import './room.css';

/** A class has screens of its own, which are another feature's, so the app hands them in. */
type ClassScreen = ComponentType<{ joined: JoinedRoom; room: RoomView }>;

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
        {(joined?.wasIn && t().afterAbsence[reason]) ||
          (reason === 'not-found' ? t().noSuchRoom : troubleText(reason))}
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
    if (text) notify({ topic: 'connection', text, picture: <Icon svg={awayIcon} />, seconds: 'standing' });
    return () => dismissNotice('connection');
  }, [text]);
}

function InRoom({ code, playerId, Class }: { code: string; playerId: string; Class: ClassScreen }): VNode {
  const joined = useMemo(() => new JoinedRoom(code, playerId), []);
  useLayoutEffect(() => () => joined.end(), []);
  // The game's menu is loaded now, because its Leave button is needed most when the network has gone.
  useEffect(loadAhead, []);
  const state = joined.connection.state.value;
  const [room, match] = [joined.view.value, joined.match.value];
  useStandingNotice(
    state === 'lost' ? t().outOfTouch : state === 'online' && joined.storeDown.value && t().storeDown,
  );
  if (typeof state === 'object') return <TurnedAway reason={state.ended} joined={joined} />;
  if (!room || state === 'connecting')
    return (
      <Doorstep>
        <p class="empty">{t().connecting}</p>
      </Doorstep>
    );
  if (!policyOf(room).hostPlays) return <Class joined={joined} room={room} />;
  return match ? (
    <RoomMatch key={match.round} joined={joined} match={match} />
  ) : (
    <Lobby joined={joined} room={room} />
  );
}

export function RoomScreen({ rest, Class }: { rest: string; Class: ClassScreen }): VNode {
  const profile = useAnswer('profile');
  const { answer, trouble, askAgain } = profile;
  // The page keeps asking, because it may have been reloaded while the server restarts and keeps the seat.
  useEffect(() => {
    const timer = (trouble === 'no-server' || trouble === 'unavailable') && setTimeout(askAgain, 1000);
    return () => clearTimeout(timer || undefined);
  }, [profile]);
  const code = readRoomCode(`/room/${new URLSearchParams(`=${rest}`).get('')}`);
  if (!code) return <TurnedAway reason="not-found" />;
  return answer ? (
    <InRoom code={code} playerId={answer.player.id} Class={Class} />
  ) : (
    <Doorstep>
      <Waiting {...profile} />
    </Doorstep>
  );
}
