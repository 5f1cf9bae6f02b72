import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { phaseOf, resumeGame } from '../../../game/game.ts';
import { type BoardRecord, boardRecord } from '../../../game/modes/board.ts';
import type { Daily } from '../../../protocol/api.ts';
import { formatDuration } from '../../i18n/index.ts';
import { call } from '../../net/api.ts';
import { useAnswer, Waiting, warnOfTrouble } from '../../online/asking.tsx';
import { PlayerTable } from '../../online/player-table.tsx';
import { boardSum, namedStars } from '../../play/board-result.tsx';
import { GameScreen } from '../../play/game-screen.tsx';
import { TilesChip, Time } from '../../play/hud.tsx';
import { openGame, openSave, useSoloGame } from '../../play/open-game.ts';
import { ReplayButtons } from '../../play/replay/replay-buttons.tsx';
import { Result } from '../../play/result.tsx';
import type { OpenedGame } from '../../play/solo-game.ts';
import { readSave } from '../../storage/saves.ts';
import { replayOf } from '../../storage/scores.ts';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Figures } from '../../ui/figures.tsx';
import { Page } from '../../ui/page.tsx';
import { goUp, linkTo } from '../../ui/route.ts';
import { handedIn, isFinal, ownRuns, runId, sendRuns } from './daily-runs.ts';
import { t } from './words.ts';

const REFRESH_MS = 30_000;

/** Goes on from this browser's moves, if it has any, and on the server's clock. */
async function start(): Promise<void> {
  const { day, record, elapsed } = await call('start-daily', {});
  const id = runId(day);
  const { actions = [] } = readSave(id)?.game.record.logs[0] ?? {};
  openGame({
    id,
    game: resumeGame(boardRecord({ ...record.options, day }, { ...record.logs[0], actions, elapsed })),
  });
}

function Standing({ daily: { day, mine, streak } }: { daily: Daily }): VNode | null {
  if (!mine) return null;
  const time = formatDuration(mine.ms);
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
        rows={3}
        label={t().shareLabel}
        text={`${t().shareLine(day, time, mine.place, streak)} ${linkTo('/daily')}`}
      />
    </>
  );
}

function HandIn({ id }: { id: string }): VNode {
  const answer = handedIn.value[id];
  if (typeof answer === 'object') return <Standing daily={answer} />;
  if (!answer || isFinal(answer) || answer === 'outdated' || answer === 'banned')
    return <Waiting trouble={answer} askAgain={sendRuns} />;
  return (
    <p class="warning" role="alert">
      {t().unsent}
    </p>
  );
}

export function DailyGame(opened: OpenedGame<BoardRecord>): VNode {
  const solo = useSoloGame(opened, () => {
    queueMicrotask(sendRuns);
    return 'keep';
  });
  const { session } = solo;
  const footer = (
    <Button look="primary" action="ranking" onClick={goUp}>
      {t().todaysRanking}
    </Button>
  );
  return (
    <GameScreen
      session={session}
      title={t().daily}
      scene={5}
      figures={[<TilesChip key="tiles" session={session} />, <Time key="time" session={session} />]}
    >
      {solo.phase.value === 'won' && (
        <Result
          title={t().cleared}
          outcome="won"
          stars={namedStars(solo.play)}
          sum={boardSum(solo.play)}
          replay={{ record: solo.game.value.record, track: 0 }}
          footer={footer}
        >
          <HandIn id={solo.id} />
        </Result>
      )}
    </GameScreen>
  );
}

export function DailyPage(): VNode {
  const asked = useAnswer('daily', REFRESH_MS);
  const daily = asked.answer;
  const runs = ownRuns().filter(({ day }) => !(day === daily?.day && daily.mine));
  useEffect(() => void sendRuns(), []);
  useEffect(() => void (Object.values(handedIn.value).some(isFinal) && asked.askAgain()), [runs.length]);
  useEffect(() => {
    const midnight = daily && setTimeout(asked.askAgain, daily.endsInMs);
    return () => clearTimeout(midnight);
  }, [daily]);
  const played = daily?.mine && replayOf(runId(daily.day));
  const startButton = (label: string, onClick: () => void): VNode => (
    <Button look="primary large" icon={playIcon} action="start-daily" onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <Page title={t().daily} scene={5} onBack={goUp}>
      <div class="column">
        {runs.map(({ id, day, game }) => (
          <section key={id} class="sheet">
            <h2>{day}</h2>
            {phaseOf(game) === 'won' ? (
              <HandIn id={id} />
            ) : (
              [<p key="note">{t().dailyRunning}</p>, startButton(t().continue, () => openSave(id))]
            )}
          </section>
        ))}
        {!runs.some(({ day }) => day === (daily?.day ?? day)) && (
          <section class="sheet">
            {daily ? <h2>{daily.day}</h2> : <Waiting {...asked} />}
            {daily && <Standing daily={daily} />}
            {played && <ReplayButtons record={played} track={0} />}
            {daily && !daily.mine && (
              <>
                <p>{daily.started ? t().dailyRunning : t().dailyIntro}</p>
                {daily.streak > 0 && <Figures figures={[[t().streak, daily.streak]]} />}
                {startButton(daily.started ? t().continue : t().start, () => start().catch(warnOfTrouble))}
              </>
            )}
          </section>
        )}
      </div>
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
