import type { VNode } from 'preact';
import { Icon } from './icon.tsx';
import './switch.css';

interface SwitchProps {
  readonly name: string;
  readonly icon: string;
  readonly label: string;
  readonly on: boolean;
  readonly disabled?: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Switch({ name, icon, label, on, disabled, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      <Icon svg={icon} />
      {label}
      <input
        type="checkbox"
        name={name}
        checked={on}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}
