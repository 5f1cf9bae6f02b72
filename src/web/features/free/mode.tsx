import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import playIcon from 'icon:ph/play-fill';
import setupIcon from 'icon:ph/shapes-fill';
import type { VNode } from 'preact';
import { fromTheDeal, playOf, withoutClock } from '../../../game/game.ts';
import type { BoardRecord } from '../../../game/modes/board.ts';
import type { ModePage, SoloProps } from '../../play/mode-page.ts';
import { openNewGame } from '../../play/open-game.ts';
import { SoloResult } from '../../play/solo-result.tsx';
import { Button } from '../../ui/button.tsx';
import { goTo } from '../../ui/route.ts';
import { AidedBoard, AidSwitches } from './aids.tsx';
import { dealFreeGame } from './setup.ts';
import { t } from './words.ts';

function FreeResult({ solo, restart }: SoloProps<BoardRecord>): VNode {
  const won = solo.phase.value === 'won';
  const playOn = (): void => solo.goOnWith(withoutClock(solo.game.value));
  const footer = (
    <div class="onward">
      <Button look="tool" icon={setupIcon} action="new-board" onClick={() => goTo('/free')}>
        {t().newBoard}
      </Button>
      <Button look="tool" icon={restartIcon} action="retry" onClick={restart}>
        {t().tryAgain}
      </Button>
      <Button
        look="primary large"
        icon={playIcon}
        action={won ? 'play-again' : 'play-on'}
        autofocus={won}
        onClick={won ? () => openNewGame(dealFreeGame(), '/free') : playOn}
      >
        {won ? t().nextBoard : t().playOn}
      </Button>
    </div>
  );
  return (
    <SoloResult solo={solo} restart={restart} footer={footer}>
      {!won && <p class="verdict">{t().playOnNote}</p>}
    </SoloResult>
  );
}

export const freePage: ModePage<BoardRecord> = {
  title: () => t().freePlay,
  again: fromTheDeal,
  // A board whose time has run out is kept, since it can be played on without the clock.
  onEnd: (game) => (playOf(game).loss ? 'keep' : undefined),
  useParts: ({ solo, restart }) => ({
    board: <AidedBoard session={solo.session} />,
    menu: { extra: <AidSwitches session={solo.session} /> },
    result: <FreeResult solo={solo} restart={restart} />,
  }),
};
