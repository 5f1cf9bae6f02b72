import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readChallenge } from '../../../formats/challenge-link.ts';
import type { FileProblem } from '../../../formats/files.ts';
import type { BoardRecord } from '../../../game/modes/board.ts';
import type { OpenedGame } from '../../play/solo-game.ts';
import { Backdrop } from '../../ui/backdrop.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { goUp } from '../../ui/route.ts';
import { gameForLink } from './linked-game.ts';
import { t } from './words.ts';

interface ChallengeLinkProps {
  readonly rest: string;
  /** Shows a game of any mode, since a link with a board alone leads to free play. */
  readonly AnyGame: ComponentType<OpenedGame>;
}

export function ChallengeLink({ rest, AnyGame }: ChallengeLinkProps): VNode {
  const [opened, setOpened] = useState<OpenedGame<BoardRecord> | FileProblem>();
  const open = (read: BoardRecord | FileProblem): void => {
    const game = 'problem' in read ? read : gameForLink(read);
    if (game) setOpened(game);
    else goUp();
  };
  useEffect(() => void readChallenge(rest).then(open), []);
  if (opened && 'game' in opened) return <AnyGame {...opened} />;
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
