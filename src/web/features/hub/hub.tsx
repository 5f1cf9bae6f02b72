import publicIcon from 'icon:ph/globe-simple-bold';
import quickIcon from 'icon:ph/lightning-fill';
import trophyIcon from 'icon:ph/trophy-fill';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DEFAULT_OPTIONS, MAX_SEATS } from '../../../game/match/actions.ts';
import type { RequestOf } from '../../../protocol/api.ts';
import { Avatar, describeRating, titleOf } from '../../match/people.tsx';
import { MATCH_WAYS, type Way, WayPicture, withWay } from '../../match/ways.tsx';
import { call } from '../../net/api.ts';
import { settleStays, unfinishedRoom } from '../../net/stay.ts';
import { useAnswer, Waiting, warnOfTrouble } from '../../online/asking.tsx';
import { CodeForm } from '../../online/code-form.tsx';
import { describeOptions } from '../../online/describe-options.ts';
import { PlayerTable } from '../../online/player-table.tsx';
import { ProfileDialog } from '../../online/profile.tsx';
import { QuickSearch } from '../../online/quick-search.tsx';
import { DeleteProfile } from '../../online/recovery.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Page } from '../../ui/page.tsx';
import { goTo, goUp } from '../../ui/route.ts';
import { SiteNotice } from '../../ui/site.tsx';
import { t } from './words.ts';
import './hub.css';

const LIST_EVERY_MS = 3000;

function createRoom(request: RequestOf<'create-room'>): void {
  call('create-room', request).then(({ code }) => goTo(`/room/${code}`), warnOfTrouble);
}

function Ways(): VNode {
  const create = (way: Way): void =>
    createRoom(
      way === 'class' ? { kind: 'class' } : { kind: 'private', options: withWay(DEFAULT_OPTIONS, way) },
    );
  return (
    <section class="sheet across">
      <h2>{t().createRoomNote}</h2>
      <div class="ways five">
        {[...MATCH_WAYS, 'class' as const].map((way) => (
          <Button
            key={way}
            look="way"
            action={way === 'race' ? 'create-room' : `create-${way}`}
            onClick={() => create(way)}
          >
            <WayPicture way={way} />
            <small>{t().wayCaptions[way]}</small>
          </Button>
        ))}
      </div>
    </section>
  );
}

function WayBack({ as }: { as: 'playing' | 'leading' }): VNode | null {
  const code = unfinishedRoom(as);
  return code ? (
    <Button
      look="gold large across"
      action={as === 'playing' ? 'back-to-match' : 'back-to-class'}
      onClick={() => goTo(`/room/${code}`)}
    >
      {t().backTo[as]}
    </Button>
  ) : null;
}

function PublicRooms(): VNode {
  const rooms = useAnswer('rooms', LIST_EVERY_MS);
  return (
    <details class="folded">
      <summary data-action="public-rooms">
        {t().publicRooms}
        <small>{rooms.answer?.length}</small>
      </summary>
      <div class="column">
        {rooms.answer?.map(({ code, host, seated, playing, options }) => (
          <Button key={code} look="listed-room" action="join-listed" onClick={() => goTo(`/room/${code}`)}>
            <span class="person">
              <Avatar {...host} />
              <span>
                <bdi>{host.name}</bdi>
                <small>{describeOptions(options)}</small>
              </span>
            </span>
            {playing ? t().playing : `${seated} / ${MAX_SEATS}`}
          </Button>
        ))}
        {rooms.answer?.length === 0 && <p class="empty">{t().noRooms}</p>}
        {!rooms.answer && <Waiting {...rooms} />}
        <Button icon={publicIcon} action="create-public-room" onClick={() => createRoom({ kind: 'public' })}>
          {t().createPublicRoom}
        </Button>
      </div>
    </details>
  );
}

function Ranking({ ownId, onClose }: { ownId: string; onClose: () => void }): VNode {
  const ranking = useAnswer('ranking');
  const rows = ranking.answer?.map((player) => ({
    ...player,
    note: titleOf(player.rating ?? 0),
    figure: String(player.rating),
  }));
  return (
    <Dialog title={t().ranking} look="tall" onClose={onClose}>
      {rows ? (
        <PlayerTable rows={rows} heading={t().rating} ownId={ownId} whenEmpty={t().noRanking} />
      ) : (
        <Waiting {...ranking} />
      )}
    </Dialog>
  );
}

/** `children` are other features' buttons that belong on this page. */
export function Hub({ children }: { children: ComponentChildren }): VNode {
  const profile = useAnswer('profile');
  const [dialog, setDialog] = useState<'search' | 'profile' | 'ranking' | null>(null);
  const close = (): void => setDialog(null);
  const player = profile.answer?.player;
  useEffect(settleStays, []);
  const corner = player && (
    <Button icon={trophyIcon} action="ranking" onClick={() => setDialog('ranking')}>
      {t().ranking}
    </Button>
  );
  return (
    <Page title={t().online} scene={1} onBack={goUp} corner={corner}>
      <SiteNotice />
      {player ? (
        <>
          {profile.answer?.nameWasReset && (
            <Button look="gold across name-notice" action="choose-name" onClick={() => setDialog('profile')}>
              {t().nameWasReset(player.name)} ›
            </Button>
          )}
          <WayBack as="playing" />
          <WayBack as="leading" />
          <Button
            look="primary large captioned across quick-match"
            icon={quickIcon}
            action="quick-match"
            onClick={() => setDialog('search')}
          >
            <span>
              {t().quickMatch}
              <small>{t().quickMatchNote}</small>
            </span>
          </Button>
          <Ways />
          <section class="sheet">
            <CodeForm />
            <PublicRooms />
          </section>
          <Button look="own-card" action="profile" onClick={() => setDialog('profile')}>
            <span class="person">
              <Avatar {...player} />
              <span>
                <bdi>{player.name}</bdi>
                <small>{describeRating(player.rating)}</small>
              </span>
            </span>
            <small>{t().profile} ›</small>
          </Button>
          {dialog === 'search' && <QuickSearch onClose={close} />}
          {dialog === 'profile' && <ProfileDialog onChange={profile.askAgain} onClose={close} />}
          {dialog === 'ranking' && <Ranking ownId={player.id} onClose={close} />}
        </>
      ) : (
        <div class="sheet">
          <Waiting {...profile} />
          {profile.trouble === 'banned' && <DeleteProfile onDeleted={profile.askAgain} />}
        </div>
      )}
      {children}
    </Page>
  );
}
