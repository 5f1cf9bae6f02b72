// Which campaign this tab is playing, if any, and the ways into and out of one.

import { batch, signal } from '@preact/signals';
import type { DifficultyId } from '../../../game/difficulties.ts';
import { type Run, startRun } from '../../../game/run.ts';
import { Session } from '../../play/session.ts';
import { randomId } from '../../storage/random-id.ts';
import {
  makeRoomForSave,
  onSaveTakenOver,
  removeSave,
  type SavedGame,
  writeSave,
} from '../../storage/saves.ts';
import { dismissNotice, warn } from '../../ui/notices.tsx';
import { goTo, route } from '../../ui/route.ts';
import { t } from './words.ts';

const PLAY_ROUTE = '/play';

export const currentSession = signal<Session | null>(null);
let listening = new AbortController();

function drop(): void {
  listening.abort();
  currentSession.peek()?.stop();
  currentSession.value = null;
  dismissNotice('game');
}

function open(id: string, run: Run): Session {
  const session = new Session(id, run);
  batch(() => {
    drop();
    currentSession.value = session;
    goTo(PLAY_ROUTE, route.value === PLAY_ROUTE);
  });
  listening = new AbortController();
  // Two tabs playing one save would undo each other's moves, so the one that opened it last has it.
  const stepBack = (): void => {
    drop();
    goTo('/', true);
    warn('tab', t().movedToOtherTab);
  };
  onSaveTakenOver(id, stepBack, listening.signal);
  return session;
}

export function startGame(difficulty: DifficultyId): void {
  makeRoomForSave();
  open(randomId(), startRun(difficulty, randomId())).resume();
}

export function continueGame({ id, run }: SavedGame): void {
  open(id, run);
  writeSave(id, run);
}

export function restartGame({ id, campaign }: Session): void {
  removeSave(id);
  startGame(campaign.value.difficulty);
}

export function quitGame(): void {
  goTo('/', true);
}

const pause = (): void => currentSession.peek()?.pause();
addEventListener('pagehide', pause);
// A page back from the browser's cache has missed what other tabs did to its save.
addEventListener('pageshow', ({ persisted }) => persisted && currentSession.peek() && quitGame());
document.addEventListener('visibilitychange', () => document.hidden && pause());

// The Back button leaves a game as quitting does, and a reload starts at the menu.
route.subscribe((path) => {
  if (path !== PLAY_ROUTE) {
    pause();
    drop();
  } else if (!currentSession.peek()) {
    goTo('/', true);
  }
});
