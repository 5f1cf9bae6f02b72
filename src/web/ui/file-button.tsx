import type { VNode } from 'preact';
import { Icon } from './icon.tsx';
import './button.css';

interface FileButtonProps {
  readonly name: string;
  readonly icon: string;
  readonly label: string;
  readonly accept?: string;
  readonly onFile: (file: File) => Promise<void>;
}

export function FileButton({ name, icon, label, accept, onFile }: FileButtonProps): VNode {
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) await onFile(file);
    // Or choosing the same file again would be no change.
    input.value = '';
  };
  return (
    <label class="button file">
      <Icon svg={icon} />
      {label}
      <input
        class="spoken-only"
        type="file"
        name={name}
        accept={accept}
        onChange={({ currentTarget }) => open(currentTarget)}
      />
    </label>
  );
}
