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
    // The field is emptied, because a browser reports nothing if the same file is chosen twice running.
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
