import type { VNode } from 'preact';
import type { BoardRecord } from '../../../game/modes/board.ts';
import type { ModePage, SoloProps } from '../../play/mode-page.ts';
import { SoloResult } from '../../play/solo-result.tsx';
import { Button } from '../../ui/button.tsx';
import { goUp } from '../../ui/route.ts';
import { sendRuns } from './daily-runs.ts';
import { deviceRunId, deviceStanding, keepDeviceRun } from './on-device.ts';
import { HandIn, Standing } from './standing.tsx';
import { t } from './words.ts';

export const SCENE = 5;

function DailyResult(props: SoloProps<BoardRecord>): VNode {
  const { id, game } = props.solo;
  const { day = '' } = game.value.record.options;
  const onDevice = id === deviceRunId(day);
  const footer = (
    <Button look="primary" action="ranking" onClick={goUp}>
      {onDevice ? t().continue : t().todaysRanking}
    </Button>
  );
  // The standing gives the time, which with a server is the server's and not this page's.
  return (
    <SoloResult {...props} total={undefined} footer={footer}>
      {onDevice ? <Standing day={day} {...deviceStanding(day)} /> : <HandIn id={id} />}
    </SoloResult>
  );
}

export const dailyPage: ModePage<BoardRecord> = {
  title: () => t().daily,
  onEnd(game, id) {
    const { day = '' } = game.record.options;
    if (id === deviceRunId(day)) return void keepDeviceRun(day, game);
    // The run stays among the saves until the server has had it.
    queueMicrotask(sendRuns);
    return 'keep';
  },
  useParts: (props) => ({ scene: SCENE, result: <DailyResult {...props} /> }),
};
