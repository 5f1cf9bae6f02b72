// What the first screen can do with a saved game, whether it is a solo game or a match.
import type { SaveActions } from '../features/home/saved-games.tsx';
import { openSave } from '../play/open-game.ts';
import { describeGame } from './modes.tsx';

export const saveActions: SaveActions = {
  describe: ({ id }) => describeGame(id),
  open: ({ id }) => openSave(id),
};
