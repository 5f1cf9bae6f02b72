import heartIcon from 'icon:ph/heart-fill';
import menuIcon from 'icon:ph/list-bold';
import shuffleIcon from 'icon:ph/shuffle-bold';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../i18n/index.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Toolbar } from '../ui/toolbar.tsx';
import { HintButton } from './hint-button.tsx';
import { PauseButton } from './pausing.tsx';
import type { Session } from './session.ts';

interface ToolsProps {
  readonly session: Session;
  readonly onShuffle: () => void;
  readonly onTogglePause: () => void;
  readonly onMenu: () => void;
}

export function Tools({ session, onShuffle, onTogglePause, onMenu }: ToolsProps): VNode {
  const hints = useComputed(() => session.campaign.value.hints).value;
  const paused = session.paused.value;
  return (
    <Toolbar>
      <HintButton hints={hints} disabled={paused} onClick={() => session.hint()} />
      <Button
        look="tool blue"
        icon={shuffleIcon}
        action="shuffle"
        costly
        disabled={paused}
        onClick={onShuffle}
      >
        {t().shuffle}
        <span class="badge cost" aria-hidden="true">
          −<Icon svg={heartIcon} />
        </span>
      </Button>
      <PauseButton paused={paused} onClick={onTogglePause} />
      <Button look="tool" icon={menuIcon} action="menu" onClick={onMenu}>
        {t().menu}
      </Button>
    </Toolbar>
  );
}
