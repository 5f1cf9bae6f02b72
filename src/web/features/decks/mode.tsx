import cardsIcon from 'icon:ph/cards-fill';
import type { SoloRecord } from '../../../game/modes/index.ts';
import { Chip } from '../../play/hud.tsx';
import type { ModePage } from '../../play/mode-page.ts';
import { Icon } from '../../ui/icon.tsx';
import { DeckResult } from './deck-result.tsx';
import { newDeckGame, SCENE } from './start.ts';
import { t } from './words.ts';

export const deckPage: ModePage<SoloRecord<'deck'>> = {
  title: () => t().deck,
  describe: ({ record: { options }, plays }) => [
    t().deck,
    options.name,
    `${plays.length}/${options.boards.length}`,
  ],
  again: ({ record: { options } }) =>
    newDeckGame({ name: options.name, cards: options.boards.flatMap(({ cards }) => cards) }),
  useParts: ({ solo, restart }) => {
    const board = solo.level.value + 1;
    return {
      scene: SCENE,
      figures: (usual) => (
        <>
          <Chip stat="board" value={board} picture={<Icon svg={cardsIcon} />} label={t().boardLabel}>
            {board}/{solo.game.peek().record.options.boards.length}
          </Chip>
          {usual}
        </>
      ),
      result: <DeckResult solo={solo} restart={restart} />,
    };
  },
};
