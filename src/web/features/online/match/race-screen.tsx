import menuIcon from 'icon:ph/list-bold';
import leaveIcon from 'icon:ph/sign-out-bold';
import tilesIcon from 'icon:ph/squares-four-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { IDLE_MS } from '../../../../game/versus/racer.ts';
import { artOf } from '../../../play/item-art.ts';
import { SettingsControls } from '../../../play/settings-controls.tsx';
import { Backdrop } from '../../../ui/backdrop.tsx';
import { Button } from '../../../ui/button.tsx';
import { Confirm, Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { goTo } from '../../../ui/route.ts';
import { TimeBar } from '../../../ui/time-bar.tsx';
import { Avatar, nameOf } from '../people.tsx';
import { ChatDialog } from '../room/chat.tsx';
import type { Visit } from '../room/visit.ts';
import { t } from '../words.ts';
import { LOW_SECONDS } from './commentary.tsx';
import type { Race } from './race.ts';
import { RaceBoard, Threats } from './race-board.tsx';
import { RaceTools } from './race-tools.tsx';
import { Results } from './results.tsx';
import { Rivals } from './rivals.tsx';
import './race.css';

function RaceHud({ race, onMenu }: { race: Race; onMenu: () => void }): VNode {
  const player = race.deal.players[race.shownSeat.value];
  const seconds = race.seconds.value;
  const own = race.shownSeat.value === race.seat;
  return (
    <div class="hud">
      <div class="chip racer" data-team={race.deal.options.teams ? player.side : undefined}>
        <Avatar {...player} />
        <span class={own ? 'spoken-only' : 'watched'}>{own ? t().you : nameOf(player)}</span>
        <Icon svg={tilesIcon} />
        <b title={t().tilesLeft}>{race.shown.tilesLeft}</b>
        {race.shown.shielded && (
          <img class="item-picture" src={artOf('shield').url} alt={artOf('shield').name} />
        )}
      </div>
      <TimeBar
        seconds={seconds}
        fullSeconds={IDLE_MS / 1000}
        low={seconds <= LOW_SECONDS && race.shown.status === 'in'}
      />
      <Button icon={menuIcon} action="menu" label={t().menu} onClick={onMenu} />
    </div>
  );
}

export function RaceScreen({ visit, race }: { visit: Visit; race: Race }): VNode {
  const [dialog, setDialog] = useState<'chat' | 'menu' | 'leave' | null>(null);
  const close = (): void => setDialog(null);
  const leave = (): void => {
    visit.putRaceAway();
    goTo('/online', true);
  };
  const leaveButton = (
    <Button icon={leaveIcon} action="leave" onClick={race.mine ? () => setDialog('leave') : leave}>
      {t().leave}
    </Button>
  );
  const shown = race.over ? null : dialog;
  return (
    <>
      <main class="game race">
        <h1 class="spoken-only">{t().online}</h1>
        <Backdrop scene={race.round % 8} />
        <RaceHud race={race} onMenu={() => setDialog('menu')} />
        <Rivals race={race} />
        <RaceBoard race={race} />
        <RaceTools race={race} onChat={() => setDialog('chat')} />
        <Threats race={race} />
      </main>
      {shown === 'chat' && <ChatDialog visit={visit} closeOnSend onClose={close} />}
      {shown === 'menu' && (
        <Dialog title={t().menu} look="two-columns" footer={leaveButton} onClose={close}>
          <SettingsControls />
        </Dialog>
      )}
      {shown === 'leave' && (
        <Confirm
          title={t().leaveQuestion}
          text={t().leaveWarning}
          yes={t().leave}
          onNo={close}
          onYes={leave}
        />
      )}
      {race.over && <Results visit={visit} race={race} />}
    </>
  );
}
