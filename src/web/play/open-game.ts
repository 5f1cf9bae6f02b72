// The ways into a solo game.
import { batch, signal } from '@preact/signals';
import type { Game } from '../../game/game.ts';
import type { SoloRecord } from '../../game/modes/index.ts';
import { t } from '../i18n/index.ts';
import { randomId } from '../storage/random-id.ts';
import { resumeSave } from '../storage/saves.ts';
import { MAX_SAVES, whyNoNewGame } from '../storage/space.ts';
import { warn } from '../ui/notices.tsx';
import { goTo, goUp, route } from '../ui/route.ts';
import type { OpenedGame } from './solo-game.ts';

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

/** Every way of beginning a game asks this first. If there is no room to save one, it says what to delete. */
export function mayBeginGame(): boolean {
  const why = whyNoNewGame();
  if (why) warn('saves', why === 'too-many' ? t().tooManySaves(MAX_SAVES) : t().storageFull[why]);
  return !why;
}

export function withNewId<Logged extends SoloRecord>(game: Game<Logged>): OpenedGame<Logged> {
  return { id: randomId(), game };
}

export function openNewGame(game: Game, under?: string): void {
  if (mayBeginGame()) openGame(withNewId(game), under);
}

/** The save is read again, since another tab may have played on while a list was showing. */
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
