import { useLayoutEffect, useRef } from 'preact/hooks';
import { isDialogOpen } from './dialog.tsx';

/**
 * Names a letter key by its Latin letter in lower case, whatever Caps Lock, an input method or a Russian layout
 * makes of it. A digit key is named by its digit, even on a layout where that needs Shift.
 */
function keyOf({ key, code }: KeyboardEvent): string {
  const typed = key.normalize('NFKC');
  const meant = /^[a-z]$/i.test(typed) ? typed : (code.match(/^(?:Key|Digit)(.)$/)?.[1] ?? typed);
  return meant.length === 1 ? meant.toLowerCase() : meant;
}

/**
 * Listens for the game's keys, except in a dialog, in a text field or as part of a browser shortcut. `handle`
 * returns whether it used the key.
 */
export function useKeys(handle: (key: string, event: KeyboardEvent) => boolean, evenInDialog = false): void {
  const latest = useRef({ handle, evenInDialog });
  latest.current = { handle, evenInDialog };
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const typing = event.target instanceof Element && event.target.matches('input, select, textarea');
      if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
      if (isDialogOpen() && !latest.current.evenInDialog) return;
      if (latest.current.handle(keyOf(event), event)) event.preventDefault();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
