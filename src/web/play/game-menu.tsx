import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import homeIcon from 'icon:ph/house-fill';
import playIcon from 'icon:ph/play-fill';
import helpIcon from 'icon:ph/question-fill';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../content/decks/deck.ts';
import { t } from '../i18n/index.ts';
import { SettingsControls } from '../options/settings-controls.tsx';
import { Button } from '../ui/button.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { lazy } from '../ui/lazy.tsx';
import { goUp } from '../ui/route.ts';
import { CannotSave } from '../ui/storage-warnings.tsx';

const SpeechSwitch = lazy(async () => (await import('./deck-switches.tsx')).SpeechSwitch);
const HowToPlay = lazy(async () => (await import('./how-to-play.tsx')).HowToPlay);

interface WayOut {
  readonly label: string;
  readonly icon?: string;
  /** The question to confirm first, if leaving this way would lose something. */
  readonly warning?: readonly [question: string, text: string];
  readonly go: () => void;
}

export interface MenuProps {
  readonly restart?: WayOut;
  /** How the player leaves the game. By default this goes up one screen, and the game stays saved. */
  readonly quit?: WayOut;
  /** The mode's own switches. */
  readonly extra?: ComponentChildren;
  /** Given while a deck is being played, for the switch that reads it aloud. */
  readonly cards?: readonly Card[];
  readonly onResume: () => void;
  readonly onClose: () => void;
}

export function GameMenu({
  restart,
  quit = { label: t().leave, go: goUp },
  extra,
  cards,
  onResume,
  onClose,
}: MenuProps): VNode {
  const [over, setOver] = useState<'help' | WayOut | null>(null);
  const back = (): void => setOver(null);
  const wayOut = (action: string, icon: string, way: WayOut): VNode => (
    <Button
      look="tool"
      icon={way.icon ?? icon}
      action={action}
      onClick={way.warning ? () => setOver(way) : way.go}
    >
      {way.label}
    </Button>
  );
  const footer = (
    <Button look="primary" icon={playIcon} action="resume" autofocus onClick={onResume}>
      {t().resume}
    </Button>
  );
  return (
    <>
      <Dialog title={t().menu} look="two-columns" footer={footer} onClose={onClose}>
        <CannotSave />
        <div class="row">
          <Button look="tool" icon={helpIcon} action="how-to-play" onClick={() => setOver('help')}>
            {t().howToPlay}
          </Button>
          {restart && wayOut('restart', restartIcon, restart)}
          {wayOut('quit', homeIcon, quit)}
        </div>
        {extra}
        {cards && <SpeechSwitch cards={cards} />}
        <SettingsControls />
      </Dialog>
      {over === 'help' && <HowToPlay onClose={back} />}
      {over !== 'help' && over?.warning && (
        <Confirm
          title={over.warning[0]}
          text={over.warning[1]}
          yes={over.label}
          onNo={back}
          onYes={over.go}
        />
      )}
    </>
  );
}
