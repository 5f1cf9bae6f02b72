import { useLayoutEffect, useRef } from 'preact/hooks';
import { isDialogOpen } from './dialog.tsx';

/** A letter in lower case, also with Caps Lock, in full width, or while an input method holds the key. */
function keyOf({ key, code }: KeyboardEvent): string {
  const typed = key === 'Process' ? code.replace(/^(Key|Digit)/, '') : key.normalize('NFKC');
  return typed.length === 1 ? typed.toLowerCase() : typed;
}

/** Game keys: not in a dialog, a text field or a browser shortcut. `handle` says whether it used the key. */
export function useKeys(handle: (key: string, event: KeyboardEvent) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const typing = event.target instanceof Element && event.target.matches('input, select, textarea');
      if (typing || event.ctrlKey || event.metaKey || event.altKey || isDialogOpen()) return;
      if (latest.current(keyOf(event), event)) event.preventDefault();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
