import endIcon from 'icon:ph/flag-checkered-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { JoinedRoom } from '../net/joined-room.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { t } from './words.ts';

/** The button with which a host ends a race in which everyone finishes. */
export function EndMatch({ joined, look }: { joined: JoinedRoom; look?: string }): VNode {
  const [asking, setAsking] = useState(false);
  const end = (): void => {
    setAsking(false);
    joined.send({ type: 'end-match' });
  };
  return (
    <>
      <Button look={look} icon={endIcon} action="end-match" onClick={() => setAsking(true)}>
        {t().endMatch}
      </Button>
      {asking && (
        <Confirm
          title={t().endMatchQuestion}
          text={t().endMatchWarning}
          yes={t().endMatch}
          onYes={end}
          onNo={() => setAsking(false)}
        />
      )}
    </>
  );
}
