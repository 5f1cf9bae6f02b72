import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Person } from '../../formats/players.ts';
import { AvatarPicker } from '../match/avatar-picker.tsx';
import { storedToken, troubleOf } from '../net/api.ts';
import { NameForm } from '../ui/name-form.tsx';
import { notify, warn } from '../ui/notices.tsx';
import { troubleText } from './asking.tsx';
import { t } from './words.ts';

type NameAndAvatar = Pick<Person, 'name' | 'avatar'>;
/** What is left out stays as it is. */
export type LooksChange = Partial<NameAndAvatar>;

interface LooksProps {
  readonly label: string;
  readonly current: NameAndAvatar;
  readonly note?: string;
  /** If the server refuses, this rejects with the error that `call` gave. */
  readonly onSave: (change: LooksChange) => Promise<unknown>;
}

/** A form in which to change a name and a picture. */
export function Looks({ label, current, note, onSave }: LooksProps): VNode {
  const [problem, setProblem] = useState<string>();
  const field = useRef({ version: 0, sent: current.name, draft: current.name }).current;
  // If the name is changed from elsewhere, as by the server's host, a field with no new text in it starts again.
  const fieldKey = useMemo(() => {
    if (field.draft === field.sent && current.name !== field.sent)
      Object.assign(field, { version: field.version + 1, sent: current.name, draft: current.name });
    return field.version;
  }, [current.name]);
  const save = (change: LooksChange, onRefused = setProblem): void => {
    if (change.name !== undefined) field.sent = change.name;
    onSave(change).then(
      () => {
        setProblem(undefined);
        notify({ topic: 'profile', text: t().saved, seconds: 1.5 });
      },
      (error) => onRefused(troubleText(troubleOf(error))),
    );
  };
  /** Only a name that the player has typed is sent, so that a form that is out of date cannot bring an old one back. */
  const unsentName = (): string | undefined => (field.draft === field.sent ? undefined : field.draft);
  // A name that was typed is saved even if the dialog is closed without pressing Save.
  useEffect(() => {
    const token = storedToken();
    return () => {
      const name = unsentName();
      if (name !== undefined && storedToken() === token)
        save({ name }, (text) => warn('profile', String(text)));
    };
  }, []);
  return (
    <>
      <NameForm
        key={fieldKey}
        label={label}
        initial={current.name}
        action="save-name"
        problem={problem ?? note}
        onDraft={(draft) => Object.assign(field, { draft })}
        onSave={(name) => save({ name })}
      />
      <AvatarPicker chosen={current.avatar} onChoose={(avatar) => save({ avatar, name: unsentName() })} />
    </>
  );
}
