import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type BoardRecord, boardRecord } from '../../../game/record.ts';
import { faultOf } from '../../../game/tracks.ts';
import type { Answers, Daily } from '../../../protocol/api.ts';
import { dailyGameSchema } from '../../../protocol/local-data.ts';
import { formatDuration } from '../../i18n/index.ts';
import { ReplayButtons } from '../../play/replay/replay-buttons.tsx';
import { firstVersion, readStored, writeStored } from '../../storage/store.ts';
import { Button } from '../../ui/button.tsx';
import { Confetti } from '../../ui/confetti.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Figures } from '../../ui/figures.tsx';
import { Page } from '../../ui/page.tsx';
import { goTo, linkTo } from '../../ui/route.ts';
import { BoardGame } from '../free/board-game.ts';
import { BoardScreen } from '../free/board-screen.tsx';
import { call, type Trouble, troubleOf } from './api.ts';
import { useAnswer, Waiting, warnOfTrouble } from './asking.tsx';
import { PlayerTable } from './hub/player-table.tsx';
import { t } from './words.ts';

const RESEND_MS = 1000;

interface Attempt {
  readonly day: string;
  readonly game: BoardGame;
}

function savedRun(day: string): BoardRecord | undefined {
  const saved = readStored('daily', firstVersion(dailyGameSchema));
  return saved?.day === day ? saved.record : undefined;
}

/** Goes on from this browser's moves, if it has any, and on the server's clock. */
function attemptFrom({ day, record: { options, logs }, elapsed }: Answers['start-daily']): Attempt {
  const withMoves = (actions: BoardRecord['logs'][0]['actions']): BoardRecord =>
    boardRecord(options.gravity, { board: logs[0].board, actions, elapsed });
  const resumed = withMoves(savedRun(day)?.logs[0].actions ?? []);
  const game = new BoardGame(faultOf(resumed) ? withMoves([]) : resumed, false, ({ record }) => {
    const saved = { version: 1, day, record };
    writeStored('daily', saved);
  });
  game.setPaused(false);
  return { day, game };
}

function Result({ daily: { day, mine, streak } }: { daily: Daily }): VNode | null {
  if (!mine) return null;
  const time = formatDuration(mine.ms);
  const run = savedRun(day);
  return (
    <>
      <Figures
        figures={[
          [t().yourTime, time],
          [t().rank, mine.place],
          [t().streak, streak],
        ]}
      />
      <CopyField
        rows={4}
        label={t().shareLabel}
        text={`${t().shareLine(day, time, mine.place, streak)} ${linkTo('/daily')}`}
      />
      {/* A challenge link would let a friend rehearse the day's board. */}
      {run && <ReplayButtons without="challenge" record={run} track={0} />}
    </>
  );
}

function HandIn({ day, game, onClose }: Attempt & { onClose: () => void }): VNode {
  const [answer, setAnswer] = useState<Daily | Trouble>();
  const send = (): void =>
    void call('finish-daily', { day, record: game.record }).catch(troubleOf).then(setAnswer);
  useEffect(send, []);
  const unsent = answer === 'no-server' || answer === 'unavailable';
  useEffect(() => {
    const timer = unsent ? setInterval(send, RESEND_MS) : undefined;
    return () => clearInterval(timer);
  }, [unsent]);
  const footer = (
    <Button look="primary" action="ranking" onClick={onClose}>
      {t().todaysRanking}
    </Button>
  );
  return (
    <Dialog title={t().cleared} look="result" outcome="won" footer={answer && !unsent && footer}>
      <Confetti />
      {typeof answer === 'object' && <Result daily={answer} />}
      {typeof answer !== 'object' &&
        (unsent ? (
          <p class="warning" role="alert">
            {t().unsent}
          </p>
        ) : (
          <Waiting trouble={answer} askAgain={send} />
        ))}
    </Dialog>
  );
}

function Today({ onStart }: { onStart: () => void }): VNode {
  const asked = useAnswer('daily');
  const daily = asked.answer;
  return (
    <Page title={t().daily} scene={5} onBack={() => goTo('/', true)}>
      <section class="sheet">
        {daily ? <h2>{daily.day}</h2> : <Waiting {...asked} />}
        {daily && <Result daily={daily} />}
        {daily && !daily.mine && (
          <>
            <p>{daily.started ? t().dailyRunning : t().dailyIntro}</p>
            {daily.streak > 0 && <Figures figures={[[t().streak, daily.streak]]} />}
            <Button look="primary large" icon={playIcon} action="start-daily" costly onClick={onStart}>
              {daily.started ? t().continue : t().start}
            </Button>
          </>
        )}
      </section>
      {daily && (
        <section class="sheet">
          <h2>{t().todaysRanking}</h2>
          <PlayerTable
            rows={daily.ranking.map((row) => ({ ...row, figure: formatDuration(row.ms) }))}
            heading={t().time}
            ownId={daily.playerId}
            whenEmpty={t().nobodyToday}
          />
        </section>
      )}
    </Page>
  );
}

export function DailyScreen(): VNode {
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const close = (): void => setAttempt(null);
  if (!attempt)
    return (
      <Today
        onStart={() =>
          call('start-daily', {}).then((answer) => setAttempt(attemptFrom(answer)), warnOfTrouble)
        }
      />
    );
  return (
    <>
      <BoardScreen game={attempt.game} title={t().daily} pausable={false} onBack={close} />
      {attempt.game.cleared && <HandIn {...attempt} onClose={close} />}
    </>
  );
}
