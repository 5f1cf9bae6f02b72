import keyIcon from 'icon:ph/key-fill';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { boardOfSeat } from '../../game/match/match.ts';
import type { PastMatch, Profile } from '../../protocol/api.ts';
import { formatCombo, formatDate, formatDuration } from '../i18n/index.ts';
import { describeRating, nameOf, signed } from '../match/people.tsx';
import { call } from '../net/api.ts';
import type { Replay } from '../play/replay/replay.ts';
import { ReplayDialog } from '../play/replay/replay-buttons.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Figures } from '../ui/figures.tsx';
import { Icon } from '../ui/icon.tsx';
import { useAnswer, Waiting, warnOfTrouble } from './asking.tsx';
import { describeOptions } from './describe-options.ts';
import { Looks } from './looks.tsx';
import { Recovery } from './recovery.tsx';
import { ReportButton } from './report.tsx';
import { t } from './words.ts';
import './profile.css';

function namesIn({ others }: PastMatch, teammates: boolean): string {
  return others
    .filter(({ teammate }) => teammate === teammates)
    .map(nameOf)
    .join(', ');
}

function PastMatchRow({ match, onOpen }: { match: PastMatch; onOpen: () => void }): VNode {
  const people = match.others.flatMap(({ id, name }) => (id ? { id, name } : []));
  return (
    <div class="history-row">
      <Button look="past-match" action="open-replay" onClick={onOpen}>
        <b class={match.outcome}>{t().outcomes[match.outcome]}</b>
        <span class="person">
          <span>
            <bdi>{namesIn(match, false)}</bdi>
            {namesIn(match, true) && <small>{t().withTeammates(namesIn(match, true))}</small>}
            <small>{describeOptions(match.options)}</small>
            <small>{formatDate(match.endedAt)}</small>
          </span>
        </span>
        {match.ratingChange !== null && signed(match.ratingChange)}
        <Icon svg={playIcon} />
      </Button>
      {people.length > 0 && <ReportButton people={people} />}
    </div>
  );
}

function History({ history }: { history: readonly PastMatch[] }): VNode {
  const [replay, setReplay] = useState<Replay | null>(null);
  const open = ({ id, seat }: PastMatch): void => {
    call('match-record', { id }).then(
      (record) => setReplay({ record, track: boardOfSeat(record, seat) }),
      warnOfTrouble,
    );
  };
  return (
    <>
      <h3 class="aside">{history.length > 0 ? t().history : t().noHistory}</h3>
      {history.map((match) => (
        <PastMatchRow key={match.id} match={match} onOpen={() => open(match)} />
      ))}
      {replay && <ReplayDialog {...replay} onClose={() => setReplay(null)} />}
    </>
  );
}

function noteOnName({ player, publicName, nameWasReset }: Profile): string | undefined {
  if (nameWasReset) return `${t().nameWasReset(player.name)} ${t().keepOrChoose}`;
  return publicName === player.name ? undefined : t().shownAs(publicName);
}

interface Props {
  /** In a room the identity cannot be switched or deleted, because the player's seat belongs to it. */
  readonly inRoom?: boolean;
  readonly onChange: () => void;
  readonly onClose: () => void;
}

export function ProfileDialog({ inRoom, onChange, onClose }: Props): VNode {
  const asked = useAnswer('profile');
  const [recovering, setRecovering] = useState(false);
  const profile = asked.answer;
  const changed = (): void => {
    setRecovering(false);
    asked.askAgain();
    onChange();
  };
  const footer = profile && !inRoom && (
    <Button look="small" icon={keyIcon} action="recovery" onClick={() => setRecovering(true)}>
      {t().account}
    </Button>
  );
  return (
    <>
      <Dialog title={t().profile} footer={footer} onClose={onClose}>
        {profile ? (
          <>
            <Looks
              key={profile.player.id}
              label={describeRating(profile.player.rating)}
              current={profile.player}
              note={noteOnName(profile)}
              onSave={(looks) => call('change-profile', looks).then(changed)}
            />
            <Figures
              figures={[
                [t().matches, profile.played],
                [t().wins, profile.wins],
                [t().bestTime, profile.bestMs === null ? '–' : formatDuration(profile.bestMs)],
                [t().bestCombo, formatCombo(profile.bestCombo)],
              ]}
            />
            <History history={profile.history} />
          </>
        ) : (
          <Waiting {...asked} />
        )}
      </Dialog>
      {recovering && <Recovery onChange={changed} onClose={() => setRecovering(false)} />}
    </>
  );
}
