import type { VNode } from 'preact';

interface SelectProps<T> {
  readonly name: string;
  readonly label: string;
  readonly options: readonly T[];
  readonly value: T;
  readonly nameOf: (option: T) => string;
  readonly onChange: (option: T) => void;
  readonly hideLabel?: boolean;
  readonly disabled?: boolean;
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
