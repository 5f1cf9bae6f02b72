import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { rivalOf } from '../../../game/match/rivals.ts';
import { readMatchSave } from '../../storage/match-saves.ts';
import { goTo } from '../../ui/route.ts';
import { Ladder } from './ladder.tsx';
import { Race } from './race.tsx';

/** `/rivals` is the ladder, and `/rivals/<id>` a saved race. The address of a race that is over leads to the ladder. */
export function Rivals({ rest }: { rest: string }): VNode {
  const bot = useMemo(() => rest && readMatchSave(rest)?.record.players[1].bot, []);
  useLayoutEffect(() => {
    if (rest && !bot) goTo('/rivals');
  }, []);
  return bot ? <Race id={rest} rival={rivalOf(bot)} /> : <Ladder />;
}
