// The one screen of a solo game, whatever its mode.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { SoloRecord } from '../../game/modes/index.ts';
import { t } from '../i18n/index.ts';
import { lazyAhead } from '../ui/lazy.tsx';
import { GameScreen } from './game-screen.tsx';
import { TilesChip, Time } from './hud.tsx';
import type { ModePage } from './mode-page.ts';
import { leaveToOtherTab, withNewId } from './open-game.ts';
import { SessionBoard } from './session-board.tsx';
import { type OpenedGame, SoloGame } from './solo-game.ts';

const USUAL_SCENE = 2;

const SoloResult = lazyAhead(async () => (await import('./solo-result.tsx')).SoloResult);

interface SoloScreenProps<Logged extends SoloRecord> {
  readonly page: ModePage<Logged>;
  readonly opened: OpenedGame<Logged>;
}

/** In a mode whose levels start by themselves, this starts each. A pause carries over to the new board. */
function useAdvancing(solo: SoloGame): void {
  const isDue = solo.phase.value === 'cleared';
  useEffect(() => {
    const delay = solo.game.peek().mode.nextLevelAfterMs;
    if (!isDue || delay === undefined) return;
    const timer = setTimeout(() => {
      const { paused } = solo.session;
      solo.nextLevel();
      solo.session.setPaused(paused);
    }, delay);
    return () => clearTimeout(timer);
  }, [isDue]);
}

function Try({ page, opened, onAgain }: SoloScreenProps<SoloRecord> & { onAgain: () => void }): VNode {
  const solo = useMemo(() => new SoloGame(opened, { onEnd: page.onEnd, onTakenOver: leaveToOtherTab }), []);
  useLayoutEffect(() => () => solo.stop(), []);
  useAdvancing(solo);
  const { session } = solo;
  const restart = (): void => {
    // The next try may have to come from a server, and a second press meanwhile must not ask for another.
    if (solo.stopped) return;
    solo.discard();
    onAgain();
  };
  const {
    scene = USUAL_SCENE,
    figures,
    board,
    menu,
    overlay,
    result,
    ...parts
  } = page.useParts?.({ solo, restart }) ?? {};
  const usualFigures = (
    <>
      <TilesChip session={session} />
      <Time session={session} />
    </>
  );
  const warning = solo.begun.value ? ([t().restartQuestion, t().restartWarning] as const) : undefined;
  const phase = solo.phase.value;
  const waitsForPlayer =
    phase === 'cleared' ? opened.game.mode.nextLevelAfterMs === undefined : phase !== 'playing';
  return (
    <GameScreen
      {...parts}
      session={session}
      title={page.title()}
      scene={scene}
      figures={figures?.(usualFigures) ?? usualFigures}
      board={board ?? <SessionBoard key={solo.level.value} session={session} />}
      menu={{ restart: page.again && { label: t().restart, warning, go: restart }, ...menu }}
    >
      {overlay}
      {waitsForPlayer && (result ?? <SoloResult solo={solo} restart={restart} />)}
    </GameScreen>
  );
}

/** A new try takes the place of the one given up, so it needs no room of its own and is never refused. */
export function SoloScreen<Logged extends SoloRecord>({ page, opened }: SoloScreenProps<Logged>): VNode {
  const [current, setCurrent] = useState(opened);
  const again = async (): Promise<void> => page.again && setCurrent(withNewId(await page.again(opened.game)));
  return <Try key={current.id} page={page as unknown as ModePage} opened={current} onAgain={again} />;
}
