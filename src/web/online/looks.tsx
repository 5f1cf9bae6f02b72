import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Person } from '../../formats/players.ts';
import { AvatarPicker } from '../match/avatar-picker.tsx';
import { storedToken, troubleOf } from '../net/api.ts';
import { NameForm } from '../ui/name-form.tsx';
import { notify, warn } from '../ui/notices.tsx';
import { troubleText } from './asking.tsx';
import { t } from './words.ts';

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
      <AvatarPicker chosen={current.avatar} onChoose={(avatar) => save({ avatar })} />
    </>
  );
}
