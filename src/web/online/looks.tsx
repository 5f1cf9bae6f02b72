import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { AVATAR_COUNT, type Person } from '../../formats/players.ts';
import { Avatar } from '../match/people.tsx';
import { storedToken, troubleOf } from '../net/api.ts';
import { Button } from '../ui/button.tsx';
import { NameForm } from '../ui/name-form.tsx';
import { notify, warn } from '../ui/notices.tsx';
import { troubleText } from './asking.tsx';
import { t } from './words.ts';
import './looks.css';

export type NameAndAvatar = Pick<Person, 'name' | 'avatar'>;

interface LooksProps {
  readonly label: string;
  readonly current: NameAndAvatar;
  readonly note?: string;
  /** If the server refuses, this rejects with the error that `call` gave. */
  readonly onSave: (looks: NameAndAvatar) => Promise<unknown>;
}

/** A form in which to change a name and a picture. */
export function Looks({ label, current, note, onSave }: LooksProps): VNode {
  const [problem, setProblem] = useState<string>();
  /**
   * The name and picture as they are on the screen. Each change sends both, so that it cannot undo one that is on
   * its way.
   */
  const chosen = useRef({ name: current.name, avatar: current.avatar, sent: true }).current;
  const save = (change: { name?: string; avatar?: number }, onRefused = setProblem): void => {
    const { name, avatar } = Object.assign(chosen, change, { sent: true });
    onSave({ name, avatar }).then(
      () => {
        setProblem(undefined);
        notify({ topic: 'profile', text: t().saved, seconds: 1.5 });
      },
      (error) => onRefused(troubleText(troubleOf(error))),
    );
  };
  // A name that was typed is saved even if the dialog is closed without pressing Save.
  useEffect(() => {
    const token = storedToken();
    return () => {
      if (!chosen.sent && storedToken() === token) save({}, (text) => warn('profile', String(text)));
    };
  }, []);
  return (
    <>
      <NameForm
        label={label}
        initial={current.name}
        action="save-name"
        problem={problem ?? note}
        onDraft={(name) => Object.assign(chosen, { name, sent: false })}
        onSave={(name) => save({ name })}
      />
      <div class="avatars">
        {Array.from({ length: AVATAR_COUNT }, (_, avatar) => (
          <Button
            key={avatar}
            look={avatar === current.avatar ? 'gold' : ''}
            label={t().avatar(avatar + 1)}
            pressed={avatar === current.avatar}
            onClick={() => save({ avatar })}
          >
            <Avatar avatar={avatar} />
          </Button>
        ))}
      </div>
    </>
  );
}
