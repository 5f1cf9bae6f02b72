// What the first screen can do with a saved game, whether it is a solo game or a match.
import type { SaveActions } from '../features/home/saved-games.tsx';
import { openSave } from '../play/open-game.ts';
import { fetched } from '../ui/lazy.tsx';
import { describeGame } from './modes.tsx';

const loadMatches = () => import('../match/saved-match.ts');
const matches = fetched(loadMatches);

export const saveActions: SaveActions = {
  describe({ id, mode }) {
    if (mode !== 'match') return describeGame(id);
    const loaded = matches();
    return loaded && loaded !== 'failed' ? loaded.describeMatch(id) : '';
  },
  open({ id, mode }) {
    if (mode === 'match') void loadMatches().then(({ openSavedMatch }) => openSavedMatch(id));
    else openSave(id);
  },
};
