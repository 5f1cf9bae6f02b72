import checkIcon from 'icon:ph/check-bold';
import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { cleanName, lengthOf, MAX_NAME_LENGTH } from '../../formats/text.ts';
import { t } from '../i18n/index.ts';
import { Button } from './button.tsx';
import './field.css';

interface NameFormProps {
  readonly label: string;
  readonly initial: string;
  readonly action: string;
  /** The button's word, where it is not "Save". */
  readonly button?: string;
  readonly problem?: string;
  /** Gets the cleaned name, which may be empty. */
  readonly onSave: (name: string) => void;
  /**
   * Called with the name as it is typed, so that it is kept even if Save is never pressed. While the name is too
   * long this gets the last saved one, or the part that was typed before it grew too long would be kept.
   */
  readonly onDraft?: (name: string) => void;
}

export function NameForm({ label, initial, action, button, problem, onSave, onDraft }: NameFormProps): VNode {
  const [typed, setTyped] = useState(initial);
  const lastSaved = useRef(initial);
  const id = useId();
  const name = cleanName(typed);
  const tooLong = lengthOf(name) > MAX_NAME_LENGTH;
  return (
    <form
      class="field"
      onSubmit={(event) => {
        event.preventDefault();
        if (tooLong) return;
        lastSaved.current = name;
        onSave(name);
      }}
    >
      <label for={id}>
        {label}
        <span class="spoken-only"> {t().yourName}</span>
      </label>
      <input
        id={id}
        name="player"
        value={typed}
        placeholder={t().yourName}
        autocomplete="nickname"
        enterkeyhint="done"
        aria-invalid={tooLong || Boolean(problem)}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          const draft = cleanName(value);
          onDraft?.(lengthOf(draft) > MAX_NAME_LENGTH ? lastSaved.current : draft);
        }}
      />
      <Button look="gold" icon={checkIcon} action={action}>
        {button ?? t().save}
      </Button>
      {(tooLong || problem) && <p role="alert">{tooLong ? t().nameTooLong(MAX_NAME_LENGTH) : problem}</p>}
    </form>
  );
}
