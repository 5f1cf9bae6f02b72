import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readChallenge } from '../../../formats/challenge-link.ts';
import type { FileProblem } from '../../../formats/files.ts';
import { dealKey } from '../../../formats/saves.ts';
import { phaseOf, replayGame, resumeGame } from '../../../game/game.ts';
import { againstGhost, type BoardRecord } from '../../../game/modes/board.ts';
import type { OpenedGame } from '../../play/solo-game.ts';
import { randomId } from '../../storage/random-id.ts';
import { listSaves } from '../../storage/saves.ts';
import { Backdrop } from '../../ui/backdrop.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { goUp } from '../../ui/route.ts';
import { ChallengeGame } from './challenge-game.tsx';
import { FreeGame } from './free-game.tsx';
import { t } from './words.ts';

/** This browser's unfinished try at the link's board, or else a new one. */
function gameFor(linked: BoardRecord): OpenedGame<BoardRecord> | FileProblem {
  const run = replayGame(linked);
  if ('fault' in run) return { problem: 'malformed' };
  const { options, logs } = againstGhost(linked);
  const fresh = { ...linked, options: phaseOf(run) === 'won' ? options : { gravity: options.gravity }, logs };
  for (const {
    id,
    game: { record },
  } of listSaves()) {
    const same = record.mode === 'board' && !record.options.day && dealKey(record) === dealKey(fresh);
    const game = same && replayGame({ ...fresh, logs: record.logs });
    if (game && !('fault' in game)) return { id, game };
  }
  return { id: randomId(), game: resumeGame(fresh) };
}

/** A link with a whole run is a race against its ghost; one with a board alone opens that board in free play. */
export function ChallengeLink({ rest }: { rest: string }): VNode {
  const [opened, setOpened] = useState<ReturnType<typeof gameFor>>();
  useEffect(
    () => void readChallenge(rest).then((read) => setOpened('problem' in read ? read : gameFor(read))),
    [],
  );
  if (opened && 'game' in opened)
    return opened.game.record.options.ghost ? (
      <ChallengeGame {...opened} introduced />
    ) : (
      <FreeGame {...opened} />
    );
  return (
    <main>
      <Backdrop scene={2} />
      {opened && (
        <Dialog title={t().challenge} onClose={goUp}>
          <p class="centred" role="alert">
            {t().linkProblems[opened.problem]}
          </p>
        </Dialog>
      )}
    </main>
  );
}
