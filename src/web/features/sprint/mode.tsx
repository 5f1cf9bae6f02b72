import restartIcon from 'icon:ph/arrow-counter-clockwise-bold';
import trophyIcon from 'icon:ph/trophy-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { summaryOf } from '../../../game/game.ts';
import { SPRINT_CONTEST } from '../../../game/modes/sprint.ts';
import { newLog } from '../../../game/record.ts';
import { formatDuration } from '../../i18n/index.ts';
import { useAnswer, Waiting } from '../../online/asking.tsx';
import type { ModePage, ScreenParts, SoloProps } from '../../play/mode-page.ts';
import { SoloResult } from '../../play/solo-result.tsx';
import { bestOf } from '../../storage/bests.ts';
import { keepSprintTime } from '../../storage/progress.ts';
import { Button } from '../../ui/button.tsx';
import { Figures } from '../../ui/figures.tsx';
import { hasServer } from '../../ui/host.ts';
import { goUp } from '../../ui/route.ts';
import { useKeys } from '../../ui/use-keys.ts';
import { BoardChip, PaceChip, Splits } from './splits.tsx';
import { newSprint, type Sprint, sprintWith } from './start.ts';
import { t } from './words.ts';

export const SCENE = 6;

export function ownBest(): Sprint | undefined {
  const record = bestOf(SPRINT_CONTEST)?.record;
  return record?.mode === 'sprint' ? record : undefined;
}

function runToBeat(record: Sprint): Sprint | undefined {
  const { deals, ghost } = record.options;
  if (!deals || !ghost) return ownBest();
  return { ...record, logs: deals.map((deal, board) => ({ ...newLog(deal), actions: ghost[board] })) };
}

/** It sends the run as soon as the last pair goes, before the result shows, because the server's clock runs until the run arrives. */
function useHandIn({ solo }: SoloProps<Sprint>): VNode {
  const { record } = solo.game.value;
  const asked = useAnswer('finish-sprint', undefined, { run: record.options.run ?? '', record });
  if (!asked.answer)
    return (
      <>
        <Waiting {...asked} />
        {asked.trouble === 'no-server' && <p class="aside centred">{t().clockRunsOn}</p>}
      </>
    );
  const { ms, week, all } = asked.answer;
  return (
    <>
      <Figures
        figures={[
          [t().serverTime, formatDuration(ms)],
          [t().periods.week, `#${week.mine?.place}`],
          [t().periods.all, `#${all.mine?.place}`],
        ]}
      />
      {ms > (week.mine?.ms ?? ms) && <p class="aside centred">{t().placesOfBest}</p>}
    </>
  );
}

type ResultProps = SoloProps<Sprint> & { readonly toBeat?: Sprint };

function SprintResult({ toBeat, ranking, ...props }: ResultProps & { ranking?: VNode }): VNode {
  const game = props.solo.game.value;
  const { ghost } = game.record.options;
  const ghostTitle = summaryOf(game).outcome === 'won' ? t().beatGhost : t().ghostWon;
  const footer = (
    <>
      <Button icon={trophyIcon} action="quit" onClick={goUp}>
        {t().bestTimes}
      </Button>
      <Button look="primary" icon={restartIcon} action="restart" autofocus onClick={props.restart}>
        {t().playAgain}
      </Button>
    </>
  );
  return (
    <SoloResult {...props} title={ghost ? ghostTitle : t().sprintDone} footer={footer}>
      <Splits run={game.record} toBeat={toBeat} />
      {ranking ?? (hasServer() && <p class="aside centred">{ghost ? t().ghostUnranked : t().notTimed}</p>)}
    </SoloResult>
  );
}

function RankedResult(props: ResultProps): VNode {
  return <SprintResult {...props} ranking={useHandIn(props)} />;
}

function useParts(props: SoloProps<Sprint>): ScreenParts {
  const { solo, restart } = props;
  const { record } = solo.game.peek();
  const [toBeat] = useState(() => runToBeat(record));
  const isOver = solo.phase.value === 'won';
  useKeys((key, { repeat }) => {
    if (key === 'r' && !repeat) restart();
    return key === 'r';
  }, isOver);
  const Result = record.options.run ? RankedResult : SprintResult;
  return {
    scene: SCENE,
    look: 'sprint',
    figures: (usual) => (
      <>
        <BoardChip solo={solo} toBeat={toBeat} />
        {usual}
        {toBeat && <PaceChip solo={solo} toBeat={toBeat} />}
      </>
    ),
    tools: !isOver && (
      <Button look="tool gold" icon={restartIcon} action="restart" onClick={restart}>
        {t().restart}
      </Button>
    ),
    menu: { restart: undefined },
    result: <Result {...props} toBeat={toBeat} />,
  };
}

export const sprintPage: ModePage<Sprint> = {
  title: () => t().sprint,
  again: ({ record: { options } }) => (options.ghost ? sprintWith(options) : newSprint()),
  onEnd(game): undefined {
    const { contest, total } = summaryOf(game);
    if (contest) keepSprintTime(total.value);
  },
  useParts,
};
