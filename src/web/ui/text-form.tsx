import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button.tsx';
import './field.css';

interface TextFormProps {
  readonly name: string;
  readonly label: string;
  readonly button: string;
  readonly action: string;
  /** Returns a message if something is wrong, and the text then stays in the field to be corrected. */
  readonly onSubmit: (text: string) => string | undefined | Promise<string | undefined>;
}

export function TextForm({ name, label, button, action, onSubmit }: TextFormProps): VNode {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const found = await onSubmit(text);
    setProblem(found);
    if (!found) setText('');
  };
  return (
    <form class="field" onSubmit={submit}>
      <input
        name={name}
        value={text}
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        aria-invalid={Boolean(problem)}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Button look="gold" action={action}>
        {button}
      </Button>
      {problem && <p role="alert">{problem}</p>}
    </form>
  );
}
