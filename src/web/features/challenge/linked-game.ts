import type { FileProblem } from '../../../formats/files.ts';
import { fromTheDeal, phaseOf, replayGame, resumeGame } from '../../../game/game.ts';
import { type BoardRecord, boardModeOf, dealKey, plainRun } from '../../../game/modes/board.ts';
import { againstGhost, ghostTime } from '../../../game/modes/challenge.ts';
import { mayBeginGame, withNewId } from '../../play/open-game.ts';
import type { OpenedGame } from '../../play/solo-game.ts';
import { listSaves } from '../../storage/saves.ts';

/**
 * A link with a whole run is a race against its ghost, and one with a board alone is free play. This gives the
 * unfinished try at that very game if there is one, else a new try, or `null` if there is no room to save one.
 */
export function gameForLink(linked: BoardRecord): OpenedGame<BoardRecord> | FileProblem | null {
  const run = replayGame(linked);
  if ('fault' in run) return { problem: 'malformed' };
  const isRace = phaseOf(run) === 'won';
  const fresh = isRace ? resumeGame(againstGhost(linked)) : fromTheDeal({ record: plainRun(linked) });
  const { options } = fresh.record;
  const saved = listSaves(boardModeOf(options)).find(
    ({ game: { record } }) =>
      dealKey(record) === dealKey(linked) && ghostTime(record.options) === ghostTime(options),
  );
  const opened = saved ?? (mayBeginGame() && withNewId(fresh));
  return opened ? { ...opened, waits: isRace } : null;
}
