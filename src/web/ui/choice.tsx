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

interface RowProps<T> extends ChoiceProps<T> {
  /** Each option's `data-action` is this, a hyphen and the option. */
  readonly name?: string;
  readonly look?: string;
  /** Gives the spoken name of an option that is only a picture. */
  readonly labelOf?: (option: T) => string;
  /** A last button, which leads to more options. */
  readonly children?: ComponentChildren;
}

/** A row of buttons, of which exactly one is chosen. */
export function Choice<T>({
  name,
  look = '',
  labelOf,
  children,
  label,
  options,
  value,
  nameOf,
  onChange,
  hideLabel,
  disabled,
}: RowProps<T>): VNode {
  return (
    <fieldset class={`choice ${look}`} disabled={disabled}>
      <legend class={hideLabel ? 'spoken-only' : ''}>{label}</legend>
      <div>
        {options.map((option) => (
          <Button
            key={String(option)}
            action={name && `${name}-${option}`}
            label={labelOf?.(option)}
            pressed={option === value}
            onClick={() => onChange(option)}
          >
            {nameOf(option)}
          </Button>
        ))}
        {children}
      </div>
    </fieldset>
  );
}
