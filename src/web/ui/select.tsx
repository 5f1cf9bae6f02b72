import type { VNode } from 'preact';
import type { ChoiceProps } from './choice.tsx';
import './select.css';

interface SelectProps<T> extends ChoiceProps<T> {
  readonly name: string;
  readonly nameOf: (option: T) => string;
}

export function Select<T>({
  name,
  label,
  options,
  value,
  nameOf,
  onChange,
  hideLabel,
  disabled,
}: SelectProps<T>): VNode {
  return (
    <label class="select">
      <span class={hideLabel ? 'spoken-only' : ''}>{label}</span>
      <select
        name={name}
        value={String(value)}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex])}
      >
        {options.map((option) => (
          <option key={String(option)} value={String(option)}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
