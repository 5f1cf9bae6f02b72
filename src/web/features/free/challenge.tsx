import homeIcon from 'icon:ph/house-fill';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type BoardRecord, boardRecord } from '../../../game/record.ts';
import { challengeOf, faultOf, tracksOf } from '../../../game/tracks.ts';
import { readChallenge } from '../../../protocol/challenge-link.ts';
import type { FileProblem } from '../../../protocol/files.ts';
import { formatDuration } from '../../i18n/index.ts';
import { ReplayButtons } from '../../play/replay/replay-buttons.tsx';
import { RaceBestButton } from '../../play/replay/share.tsx';
import { Backdrop } from '../../ui/backdrop.tsx';
import { Button } from '../../ui/button.tsx';
import { Confetti } from '../../ui/confetti.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Figures } from '../../ui/figures.tsx';
import { goTo } from '../../ui/route.ts';
import { BoardGame } from './board-game.ts';
import { BoardScreen } from './board-screen.tsx';
import { FreeGame } from './free-game.tsx';
import { savedIn, savingTo } from './saved-boards.ts';
import { t } from './words.ts';

const leave = (): void => goTo('/', true);

/** The link's board as this browser left it, or else as dealt. */
function startOrResume({ options: { gravity }, logs: [{ board }] }: BoardRecord): BoardRecord {
  const saved = savedIn('linked')?.record;
  const same = saved?.options.gravity === gravity && String(saved.logs[0].board) === String(board);
  return same ? saved : boardRecord(gravity, { board, actions: [], elapsed: 0 });
}

function GhostRace({ run, onAgain }: { run: BoardRecord; onAgain: () => void }): VNode {
  const ghostMs = run.logs[0].elapsed;
  const ghost = useMemo(() => tracksOf(run)[0], []);
  const game = useMemo(() => new BoardGame(startOrResume(run), false, savingTo('linked')), []);
  const [begun, setBegun] = useState(false);
  const begin = (): void => {
    setBegun(true);
    game.setPaused(false);
  };
  const won = game.cleared && game.elapsed.value < ghostMs;
  const home = (
    <Button icon={homeIcon} action="quit" onClick={leave}>
      {t().quit}
    </Button>
  );
  const start = (
    <Button look="primary" icon={playIcon} action="start-challenge" autofocus onClick={begin}>
      {t().start}
    </Button>
  );
  return (
    <>
      <BoardScreen game={game} title={t().challenge} ghost={ghost} onBack={leave} />
      {!begun && (
        <Dialog title={t().challenge} footer={start} onClose={leave}>
          <p class="centred">{t().challengeIntro(formatDuration(ghostMs))}</p>
          <p class="centred aside">{t().firstTip}</p>
        </Dialog>
      )}
      {game.cleared && (
        <Dialog
          title={won ? t().beatGhost : t().ghostWon}
          look="result"
          outcome={won ? 'won' : 'lost'}
          footer={home}
        >
          {won && <Confetti />}
          <Figures
            figures={[
              [t().yourTime, formatDuration(game.elapsed.value)],
              [t().ghost, formatDuration(ghostMs)],
            ]}
          />
          {!won && (
            <Button action="play-again" onClick={onAgain}>
              {t().playAgain}
            </Button>
          )}
          <RaceBestButton run={game.record} />
          <ReplayButtons record={game.record} track={0} />
        </Dialog>
      )}
    </>
  );
}

/** A link with a whole run is a race against its ghost; one with a board alone opens that board in free play. */
export function Challenge({ rest }: { rest: string }): VNode {
  const [read, setRead] = useState<BoardRecord | FileProblem>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    void readChallenge(rest).then((found) =>
      setRead('problem' in found || !faultOf(found) ? found : { problem: 'malformed' }),
    );
  }, []);
  if (!read || 'problem' in read) {
    return (
      <main>
        <Backdrop scene={2} />
        {read && (
          <Dialog title={t().challenge} onClose={leave}>
            <p class="centred" role="alert">
              {t().linkProblems[read.problem]}
            </p>
          </Dialog>
        )}
      </main>
    );
  }
  const run = challengeOf(tracksOf(read)[0]);
  return run ? (
    <GhostRace key={tries} run={run} onAgain={() => setTries(tries + 1)} />
  ) : (
    <FreeGame record={startOrResume(read)} timed={false} slot="linked" onLeave={leave} />
  );
}
