// The ways into a solo game, and its life on a screen.
import { batch, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Game } from '../../game/game.ts';
import type { SoloRecord } from '../../game/modes/index.ts';
import { t } from '../i18n/index.ts';
import { randomId } from '../storage/random-id.ts';
import { hasRoomForSave, MAX_SAVES, resumeSave } from '../storage/saves.ts';
import { warn } from '../ui/notices.tsx';
import { goTo, goUp, route } from '../ui/route.ts';
import { type OpenedGame, SoloGame, type SoloListener } from './solo-game.ts';

const PLAY_ROUTE = /\/play$/;

/** The game that a route ending in `/play` shows. With none, as after a reload, that route leads a screen up. */
export const openedGame = signal<OpenedGame | null>(null);

/** `under` is the route of the screen that Back leads to; by default the one that it leads to now. */
export function openGame(opened: OpenedGame, under = route.value.replace(PLAY_ROUTE, '')): void {
  batch(() => {
    openedGame.value = opened;
    goTo(`${under.replace(/\/$/, '')}/play`);
  });
}

export function openNewGame(game: Game, under?: string): void {
  if (hasRoomForSave()) openGame({ id: randomId(), game }, under);
  else warn('saves', t().tooManySaves(MAX_SAVES));
}

/** Read again, since another tab may have played on while a list was showing. */
export function openSave(id: string, under?: string): void {
  const save = resumeSave(id);
  if (save) openGame(save, under);
}

route.subscribe((path) => {
  if (!PLAY_ROUTE.test(path)) openedGame.value = null;
  else if (!openedGame.peek()) queueMicrotask(goUp);
});

export function leaveToOtherTab(): void {
  goUp();
  warn('tab', t().movedToOtherTab);
}

/** Plays the game for as long as the component is shown. */
export function useSoloGame<Record extends SoloRecord>(
  opened: OpenedGame<Record>,
  onEnd?: SoloListener<Record>['onEnd'],
): SoloGame<Record> {
  const solo = useMemo(() => new SoloGame(opened, { onEnd, onTakenOver: leaveToOtherTab }), []);
  useLayoutEffect(() => () => solo.stop(), []);
  return solo;
}
