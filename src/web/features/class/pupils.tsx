// The class as its host sees it: a card for each pupil, which opens to rename or remove them.
import removeIcon from 'icon:ph/user-minus-fill';
import awayIcon from 'icon:ph/wifi-slash-bold';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerProgress } from '../../../protocol/messages.ts';
import { Avatar } from '../../match/people.tsx';
import type { JoinedRoom } from '../../net/joined-room.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { NameForm } from '../../ui/name-form.tsx';
import { Place } from '../../ui/ranking.tsx';
import { t } from './words.ts';

export interface Pupil extends Pick<PlayerProgress, 'id' | 'name' | 'avatar' | 'away'> {
  readonly place?: number | null;
  /** From 0 to 1. */
  readonly done?: number;
  readonly figure?: string;
}

/** The cards shrink past each of these counts, so that a whole class is on the wall at once. */
const CROWDS = [8, 16, 24, 40];

function PupilDialog({
  joined,
  pupil,
  onClose,
}: {
  joined: JoinedRoom;
  pupil: Pupil;
  onClose: () => void;
}): VNode {
  const { id } = pupil;
  const [blank, setBlank] = useState(false);
  const rename = (name: string): void => {
    setBlank(name === '');
    if (name === '') return;
    joined.send({ type: 'rename', id, name });
    onClose();
  };
  const remove = (): void => {
    joined.send({ type: 'kick', id });
    onClose();
  };
  return (
    <Dialog title={t().pupil} onClose={onClose}>
      <NameForm
        label={t().renameTo}
        initial={pupil.name}
        action="rename"
        problem={blank ? t().errors['name-blank'] : undefined}
        onSave={rename}
      />
      <Button look="danger" icon={removeIcon} action="kick" onClick={remove}>
        {t().remove}
      </Button>
    </Dialog>
  );
}

export function Pupils({ joined, pupils }: { joined: JoinedRoom; pupils: readonly Pupil[] }): VNode {
  const [opened, setOpened] = useState<Pupil | null>(null);
  return (
    <>
      <div class="pupils" data-crowd={CROWDS.filter((most) => pupils.length > most).length}>
        {pupils.map((pupil) => (
          <button
            key={pupil.id}
            type="button"
            class={pupil.done === 1 ? 'pupil finished' : 'pupil'}
            data-action="pupil"
            style={`--done:${100 * (pupil.done ?? 0)}%`}
            onClick={() => setOpened(pupil)}
          >
            {pupil.place ? <Place place={pupil.place} /> : <Avatar {...pupil} />}
            <bdi>{pupil.name}</bdi>
            {pupil.away && <Icon svg={awayIcon} />}
            {pupil.away && <span class="spoken-only">{t().away}</span>}
            {pupil.figure && <small>{pupil.figure}</small>}
          </button>
        ))}
      </div>
      {(joined.view.value?.keptOut ?? 0) > 0 && (
        <Button look="small undo-kick" action="undo-kick" onClick={() => joined.send({ type: 'undo-kick' })}>
          {t().undoKick}
        </Button>
      )}
      {opened && <PupilDialog joined={joined} pupil={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
