import playerIcon from 'icon:ph/user-circle-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/index.ts';
import { hasFamily, shouldAskWhoPlays } from '../../storage/family.ts';
import { Button } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { route } from '../../ui/route.ts';

// The animals' pictures are fetched only on a device where somebody has chosen one.
const CurrentPlayer = lazy(async () => (await import('./player-cards.tsx')).CurrentPlayer);
const PlayersDialog = lazy(async () => (await import('./players-dialog.tsx')).PlayersDialog);

/** The game asks who is playing only as it opens, and not of someone who has followed a link into it. */
let mayAsk = route.peek() === '/';

/** The first screen's button that shows who is playing, and opens the list. */
export function PlayerButton(): VNode {
  const [shown, setShown] = useState<'question' | 'all' | null>(() =>
    mayAsk && shouldAskWhoPlays() ? 'question' : null,
  );
  mayAsk = false;
  return (
    <>
      <Button
        look="small player"
        icon={hasFamily() ? undefined : playerIcon}
        action="players"
        onClick={() => setShown('all')}
      >
        {hasFamily() ? <CurrentPlayer /> : t().players}
      </Button>
      {shown && <PlayersDialog onlyAsks={shown === 'question'} onClose={() => setShown(null)} />}
    </>
  );
}
