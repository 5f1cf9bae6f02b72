import type { ComponentChildren, VNode } from 'preact';
import { Button } from './button.tsx';
import './choice.css';

export interface ChoiceProps<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly value: T;
  readonly nameOf: (option: T) => ComponentChildren;
  readonly onChange: (option: T) => void;
  readonly hideLabel?: boolean;
  readonly disabled?: boolean;
}

/** A row of buttons, of which exactly one is chosen. */
export function Choice<T>({
  label,
  options,
  value,
  nameOf,
  onChange,
  hideLabel,
  disabled,
}: ChoiceProps<T>): VNode {
  return (
    <fieldset class="choice" disabled={disabled}>
      <legend class={hideLabel ? 'spoken-only' : ''}>{label}</legend>
      <div>
        {options.map((option) => (
          <Button key={String(option)} pressed={option === value} onClick={() => onChange(option)}>
            {nameOf(option)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
