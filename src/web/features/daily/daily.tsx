// The screen that leads into the daily board.
import calendar from 'icon:fluent-emoji-flat/spiral-calendar';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { phaseOf, resumeGame } from '../../../game/game.ts';
import { boardRecord } from '../../../game/modes/board.ts';
import type { Daily } from '../../../protocol/api.ts';
import { formatDuration } from '../../i18n/index.ts';
import { call } from '../../net/api.ts';
import { useAnswer, Waiting, warnOfTrouble } from '../../online/asking.tsx';
import { PlayerTable } from '../../online/player-table.tsx';
import { openGame, openSave } from '../../play/open-game.ts';
import { ReplayButtons } from '../../play/replay/replay-buttons.tsx';
import { dayOf } from '../../storage/progress.ts';
import { readSave } from '../../storage/saves.ts';
import { replayOf } from '../../storage/scores.ts';
import { Button } from '../../ui/button.tsx';
import { hasServer } from '../../ui/host.ts';
import { Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { Place } from '../../ui/ranking.tsx';
import { goUp } from '../../ui/route.ts';
import { dropRunsClearedIn, handedIn, isCleared, isFinal, ownRuns, runId, sendRuns } from './daily-runs.ts';
import { SCENE } from './mode.tsx';
import { deviceRunId, deviceStanding, openDeviceRun } from './on-device.ts';
import { HandIn, ServerStanding, Standing } from './standing.tsx';
import { t } from './words.ts';

const REFRESH_MS = 30_000;

/**
 * Starts or continues today's run. It keeps any moves that this browser has saved, and takes the time from the
 * server.
 */
async function startServerRun(): Promise<void> {
  const { day, record, elapsed } = await call('start-daily', {});
  const id = runId(day);
  const { actions = [] } = readSave(id)?.game.record.logs[0] ?? {};
  openGame({
    id,
    game: resumeGame(boardRecord({ ...record.options, day }, { ...record.logs[0], actions, elapsed })),
  });
}

function WayIn({ started, onClick }: { started: boolean; onClick: () => void }): VNode {
  return (
    <>
      {!started && <Icon svg={calendar} />}
      <p>{started ? t().dailyRunning : t().dailyIntro}</p>
      <Button look="primary large" icon={playIcon} action="start-daily" onClick={onClick}>
        {started ? t().continue : t().start}
      </Button>
    </>
  );
}

function RunReplay({ id }: { id: string }): VNode | null {
  const record = replayOf(id);
  return record ? <ReplayButtons record={record} track={0} /> : null;
}

/** A run that was handed in after its midnight has its result here. */
function EarlierDays({ earlier }: Pick<Daily, 'earlier'>): VNode {
  return (
    <section class="sheet">
      <table class="ranking">
        <thead>
          <tr>
            <th class="who">{t().earlierDays}</th>
            <th>{t().rank}</th>
            <th>{t().time}</th>
          </tr>
        </thead>
        <tbody>
          {earlier.map(({ day, ms, place }) => (
            <tr key={day}>
              <td class="who">{day}</td>
              <td>
                <Place place={place} />
              </td>
              <td>
                <b>{formatDuration(ms)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function OnDevice(): VNode {
  const [day, setDay] = useState(() => dayOf(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setDay(dayOf(new Date())), 1000);
    return () => clearInterval(timer);
  }, []);
  const [id, standing] = [deviceRunId(day), deviceStanding(day)];
  return (
    <div class="column">
      <section class="sheet">
        <h2>{day}</h2>
        <Standing day={day} {...standing} />
        {standing.ms === undefined ? (
          <WayIn started={Boolean(readSave(id))} onClick={() => openDeviceRun(day)} />
        ) : (
          <>
            <RunReplay id={id} />
            <p class="aside">{t().comeBack}</p>
          </>
        )}
      </section>
    </div>
  );
}

function OnServer(): VNode {
  const asked = useAnswer('daily', REFRESH_MS);
  const daily = asked.answer;
  const runs = ownRuns().filter(({ day }) => !(daily && isCleared(daily, day)));
  useEffect(() => void sendRuns(), []);
  useLayoutEffect(() => daily && dropRunsClearedIn(daily), [daily]);
  useEffect(() => void (Object.values(handedIn.value).some(isFinal) && asked.askAgain()), [runs.length]);
  useEffect(() => {
    const midnight = daily && setTimeout(asked.askAgain, daily.endsInMs);
    return () => clearTimeout(midnight);
  }, [daily]);
  return (
    <>
      <div class="column">
        {runs.map(({ id, day, game }) => (
          <section key={id} class="sheet">
            <h2>{day}</h2>
            {phaseOf(game) === 'won' ? <HandIn id={id} /> : <WayIn started onClick={() => openSave(id)} />}
          </section>
        ))}
        {!runs.some(({ day }) => day === (daily?.day ?? day)) && (
          <section class="sheet">
            {daily ? <h2>{daily.day}</h2> : <Waiting {...asked} />}
            {daily && <ServerStanding {...daily} />}
            {daily?.mine && <RunReplay id={runId(daily.day)} />}
            {daily && !daily.mine && (
              <WayIn started={daily.started} onClick={() => startServerRun().catch(warnOfTrouble)} />
            )}
          </section>
        )}
        {daily && daily.earlier.length > 0 && <EarlierDays earlier={daily.earlier} />}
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
    </>
  );
}

export function DailyScreen(): VNode {
  return (
    <Page title={t().daily} scene={SCENE} onBack={goUp}>
      {hasServer() ? <OnServer /> : <OnDevice />}
    </Page>
  );
}
