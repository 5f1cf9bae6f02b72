// Taking one player's stars to another device: the dialog that sends them, and the screen that a link opens.
import plusIcon from 'icon:ph/plus-bold';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Member } from '../../../formats/family.ts';
import type { FileProblem } from '../../../formats/files.ts';
import { readStars, type SentStars, writeStars } from '../../../formats/stars-link.ts';
import {
  changeMember,
  chooseMember,
  currentMember,
  hasFamily,
  hasRoomForMembers,
  members,
} from '../../storage/family.ts';
import { allStars } from '../../storage/progress.ts';
import { Backdrop } from '../../ui/backdrop.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { linksWork } from '../../ui/host.ts';
import { notify } from '../../ui/notices.tsx';
import { PassOn } from '../../ui/pass-on.tsx';
import { MAX_QR_LENGTH, QrCode } from '../../ui/qr-code.tsx';
import { goUp, linkTo } from '../../ui/route.ts';
import { beginAsNewMember, unusedAvatar } from './new-member.ts';
import { nameOfMember, PlayerCards } from './player-cards.tsx';
import { countSent, receiveStars, starsToSend } from './sent-stars.ts';
import { t } from './words.ts';

export function SendStars({ onClose }: { onClose: () => void }): VNode {
  const [route, setRoute] = useState<string>();
  useEffect(() => void writeStars(starsToSend()).then((code) => setRoute(`/stars/${code}`)), []);
  const link = route && linksWork && linkTo(route);
  return (
    <Dialog
      title={t().starsOf(nameOfMember(currentMember()), allStars())}
      look="sent-stars"
      onClose={onClose}
    >
      {link && link.length <= MAX_QR_LENGTH && <QrCode text={link} label={t().starsLink} />}
      <p class="centred">{t().sendNote}</p>
      {route && <PassOn route={route} label={t().starsLink} fileName="stars" />}
    </Dialog>
  );
}

function Receive({ sent }: { sent: SentStars }): VNode {
  const { player } = sent;
  const known = members().find(({ id }) => id === player.id);
  const receive = (): void => {
    receiveStars(sent);
    goUp();
    notify({ topic: 'stars', text: t().starsAdded(nameOfMember(currentMember()), allStars()), seconds: 4 });
  };
  const forMember = (member: Member): void => {
    // On a device that nobody has played on, the only player becomes the one who is arriving.
    if (!hasFamily() && allStars() === 0) changeMember(member, player);
    chooseMember(members().find(({ prefix }) => prefix === member.prefix) ?? member);
    receive();
  };
  const forNewMember = (): void => {
    beginAsNewMember({ name: player.name, avatar: unusedAvatar(player.avatar) }, {}, player.id);
    receive();
  };
  return (
    <Dialog title={t().starsOf(nameOfMember(player), countSent(sent))} onClose={goUp}>
      <p class="centred">{t().whoseStars}</p>
      <PlayerCards marked={known} onChoose={forMember}>
        {!known && hasRoomForMembers() && (
          <Button icon={plusIcon} action="add-player" onClick={forNewMember}>
            {t().newPlayer}
          </Button>
        )}
      </PlayerCards>
    </Dialog>
  );
}

export function StarsLink({ rest }: { rest: string }): VNode {
  const [sent, setSent] = useState<SentStars | FileProblem>();
  useEffect(() => void readStars(rest).then(setSent), []);
  return (
    <main>
      <Backdrop scene={0} />
      {sent &&
        ('problem' in sent ? (
          <Dialog title={t().sendStars} onClose={goUp}>
            <p class="centred" role="alert">
              {t().linkProblems[sent.problem]}
            </p>
          </Dialog>
        ) : (
          <Receive sent={sent} />
        ))}
    </main>
  );
}
