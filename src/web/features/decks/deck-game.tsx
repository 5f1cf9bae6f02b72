import cardsIcon from 'icon:ph/cards-fill';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { SoloRecord } from '../../../game/modes/index.ts';
import { GameScreen } from '../../play/game-screen.tsx';
import { Chip, TilesChip, Time } from '../../play/hud.tsx';
import { useSoloGame } from '../../play/open-game.ts';
import type { OpenedGame } from '../../play/solo-game.ts';
import { Icon } from '../../ui/icon.tsx';
import { DeckResult } from './deck-result.tsx';
import { playDeck, SCENE } from './start.ts';
import { t } from './words.ts';

/** Time for the last pair's finale. */
const BETWEEN_BOARDS_MS = 900;

export function DeckGame(opened: OpenedGame<SoloRecord<'deck'>>): VNode {
  const solo = useSoloGame(opened);
  const { session } = solo;
  const { name, boards } = opened.game.record.options;
  const [phase, board] = [solo.phase.value, solo.level.value + 1];
  useEffect(() => {
    if (phase !== 'cleared') return;
    const timer = setTimeout(() => {
      const { paused } = session;
      solo.nextLevel();
      session.setPaused(paused);
    }, BETWEEN_BOARDS_MS);
    return () => clearTimeout(timer);
  }, [phase]);
  const again = (): void => {
    solo.discard();
    playDeck({ name, cards: boards.flatMap(({ cards }) => cards) });
  };
  const figures = (
    <>
      <Chip stat="board" value={board} picture={<Icon svg={cardsIcon} />} label={t().boardLabel}>
        {board}/{boards.length}
      </Chip>
      <TilesChip session={session} />
      <Time session={session} />
    </>
  );
  return (
    <GameScreen
      session={session}
      title={name}
      scene={SCENE}
      figures={figures}
      menu={{ restart: { label: t().restart, warning: [t().restart, t().restartWarning], go: again } }}
    >
      {phase === 'won' && <DeckResult game={solo.game.value} onAgain={again} />}
    </GameScreen>
  );
}
