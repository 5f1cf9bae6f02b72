import changeIcon from 'icon:ph/pencil-simple-fill';
import sendIcon from 'icon:ph/qr-code-bold';
import largeIcon from 'icon:ph/text-aa-bold';
import trashIcon from 'icon:ph/trash-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_FAMILY, type Member } from '../../../formats/family.ts';
import { AvatarPicker } from '../../match/avatar-picker.tsx';
import {
  changeMember,
  chooseMember,
  currentMember,
  hasRoomForMembers,
  members,
  removeMember,
} from '../../storage/family.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { NameForm } from '../../ui/name-form.tsx';
import { Switch } from '../../ui/switch.tsx';
import { beginAsNewMember, unusedAvatar } from './new-member.ts';
import { nameOfMember, PlayerCards } from './player-cards.tsx';
import { SendStars } from './stars.tsx';
import { t } from './words.ts';

function NewPlayer({ onAdded }: { onAdded: () => void }): VNode {
  const [avatar, setAvatar] = useState(unusedAvatar);
  const [large, setLarge] = useState(false);
  if (!hasRoomForMembers()) return <p class="aside centred">{t().familyFull(MAX_FAMILY)}</p>;
  const add = (name: string): void => {
    beginAsNewMember({ name, avatar }, { large, calm: large });
    onAdded();
  };
  return (
    <section class="new-player">
      <h3>{t().newPlayer}</h3>
      <AvatarPicker chosen={avatar} taken={members().map((member) => member.avatar)} onChoose={setAvatar} />
      <Switch name="large" icon={largeIcon} label={t().large} on={large} onChange={setLarge} />
      <NameForm label={t().nameIfYouLike} initial="" action="add-player" button={t().add} onSave={add} />
    </section>
  );
}

/** Each change is kept at once, so closing the dialog loses nothing. */
function ChangePlayer({ onClose }: { onClose: () => void }): VNode {
  const member = currentMember();
  const [removing, setRemoving] = useState(false);
  const taken = members().flatMap(({ id, avatar }) => (id === member.id ? [] : avatar));
  const rename = (name: string): void => changeMember(member, { name });
  const remove = (): void => {
    removeMember(member);
    onClose();
  };
  return (
    <>
      <Dialog title={t().change} onClose={onClose}>
        <AvatarPicker
          chosen={member.avatar}
          taken={taken}
          onChoose={(avatar) => changeMember(member, { avatar })}
        />
        <NameForm
          label={t().nameIfYouLike}
          initial={member.name}
          action="save-name"
          onDraft={rename}
          onSave={onClose}
        />
        {taken.length > 0 && (
          <Button icon={trashIcon} action="remove-player" onClick={() => setRemoving(true)}>
            {t().delete}
          </Button>
        )}
      </Dialog>
      {removing && (
        <Confirm
          title={t().removePlayer(nameOfMember(member))}
          text={t().removeWarning}
          yes={t().delete}
          onYes={remove}
          onNo={() => setRemoving(false)}
        />
      )}
    </>
  );
}

/** With `onlyAsks` it shows the pictures and nothing else. */
export function PlayersDialog({ onlyAsks, onClose }: { onlyAsks: boolean; onClose: () => void }): VNode {
  const [over, setOver] = useState<'change' | 'send' | null>(null);
  const back = (): void => setOver(null);
  const choose = (member: Member): void => {
    chooseMember(member);
    onClose();
  };
  return (
    <>
      <Dialog title={t().whoPlays} look={onlyAsks ? '' : 'two-columns'} onClose={onClose}>
        <section class="family">
          <PlayerCards marked={currentMember()} onChoose={choose} />
          {!onlyAsks && (
            <div class="row">
              <Button look="small" icon={changeIcon} action="change-player" onClick={() => setOver('change')}>
                {t().change}
              </Button>
              <Button look="small" icon={sendIcon} action="send-stars" onClick={() => setOver('send')}>
                {t().sendStars}
              </Button>
            </div>
          )}
        </section>
        {!onlyAsks && <NewPlayer onAdded={onClose} />}
      </Dialog>
      {over === 'change' && <ChangePlayer onClose={back} />}
      {over === 'send' && <SendStars onClose={back} />}
    </>
  );
}
