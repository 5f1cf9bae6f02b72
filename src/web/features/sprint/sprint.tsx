// The screen that leads into a sprint, with the server's tables where there is a server.
import stopwatch from 'icon:fluent-emoji-flat/stopwatch';
import ghostIcon from 'icon:ph/ghost-fill';
import replayIcon from 'icon:ph/play-circle-fill';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { splitsOf } from '../../../game/pace.ts';
import type { SprintPeriod } from '../../../protocol/api.ts';
import { formatDuration } from '../../i18n/index.ts';
import { call } from '../../net/api.ts';
import { useAnswer, Waiting, warnOfTrouble } from '../../online/asking.tsx';
import { PlayerTable } from '../../online/player-table.tsx';
import { openGame, withNewId } from '../../play/open-game.ts';
import { ReplayButtons, ReplayDialog } from '../../play/replay/replay-buttons.tsx';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Figures } from '../../ui/figures.tsx';
import { hasServer } from '../../ui/host.ts';
import { Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { goUp, route } from '../../ui/route.ts';
import { ownBest, SCENE } from './mode.tsx';
import { Splits } from './splits.tsx';
import { againstRun, newSprint, type Sprint } from './start.ts';
import { t } from './words.ts';

const REFRESH_MS = 30_000;
const PERIODS = ['week', 'all'] as const;

/** A sprint is never saved, so it needs no room. It does not open if the player has gone elsewhere meanwhile. */
async function open(coming: ReturnType<typeof newSprint>): Promise<void> {
  const from = route.peek();
  const game = await coming;
  if (route.peek() === from) openGame(withNewId(game));
}

function Tables(): VNode {
  const asked = useAnswer('sprints', REFRESH_MS);
  const [period, setPeriod] = useState<SprintPeriod>('week');
  const [watched, setWatched] = useState<Sprint>();
  const table = asked.answer?.[period];
  const line = (id: string, name: string, ms: number): VNode => {
    const run = (): Promise<Sprint> => call('sprint-record', { period, id });
    return (
      <span class="sprint-line">
        <Button
          look="small"
          icon={replayIcon}
          action="watch-run"
          label={`${formatDuration(ms)}, ${t().watchThis(name)}`}
          onClick={() => run().then(setWatched, warnOfTrouble)}
        >
          {formatDuration(ms)}
        </Button>
        <Button
          look="small gold"
          icon={ghostIcon}
          action="race-ghost"
          label={t().raceThis(name)}
          onClick={() => open(run().then(againstRun)).catch(warnOfTrouble)}
        />
      </span>
    );
  };
  return (
    <section class="sheet">
      <Choice
        label={t().bestTimes}
        options={PERIODS}
        value={period}
        onChange={setPeriod}
        hideLabel
        nameOf={(each) => t().periods[each]}
      />
      {table ? (
        <PlayerTable
          rows={table.ranking.map((row) => ({ ...row, figure: line(row.id, row.name, row.ms) }))}
          heading={t().time}
          ownId={asked.answer?.playerId}
          whenEmpty={t().nobodyYet}
        />
      ) : (
        <Waiting {...asked} />
      )}
      {table?.mine && table.mine.place > table.ranking.length && (
        <Figures
          figures={[
            [t().yourTime, formatDuration(table.mine.ms)],
            [t().rank, table.mine.place],
          ]}
        />
      )}
      <p class="aside">{t().provedLegal}</p>
      {watched && <ReplayDialog record={watched} track={0} onClose={() => setWatched(undefined)} />}
    </section>
  );
}

export function SprintScreen(): VNode {
  const best = ownBest();
  return (
    <Page title={t().sprint} scene={SCENE} onBack={goUp}>
      <div class="column">
        <section class="sheet">
          <Icon svg={stopwatch} />
          <p>
            {t().sprintIntro} {matchMedia('(hover: hover)').matches && t().restartKey}
          </p>
          <Button
            look="primary large"
            icon={playIcon}
            action="start-sprint"
            onClick={() => open(newSprint())}
          >
            {t().start}
          </Button>
        </section>
        {best && (
          <section class="sheet">
            <h2>{`${t().ownBest} · ${formatDuration(splitsOf(best.logs).reduce((sum, ms) => sum + ms))}`}</h2>
            <Splits run={best} />
            <ReplayButtons record={best} track={0} />
          </section>
        )}
      </div>
      {hasServer() && <Tables />}
    </Page>
  );
}
