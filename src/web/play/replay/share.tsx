import ghostIcon from 'icon:ph/ghost-fill';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { writeChallenge } from '../../../formats/challenge-link.ts';
import { resumeGame } from '../../../game/game.ts';
import type { BoardRecord } from '../../../game/modes/board.ts';
import { againstGhost } from '../../../game/modes/challenge.ts';
import { trusted } from '../../../game/record.ts';
import { challengeOf, tracksOf } from '../../../game/tracks.ts';
import { formatDuration } from '../../i18n/index.ts';
import { bestBeside } from '../../storage/bests.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { PassOn } from '../../ui/pass-on.tsx';
import { openNewGame } from '../open-game.ts';
import { isUpright, type ReplayProps } from './replay.ts';
import { t } from './words.ts';

const msOf = ({ logs }: BoardRecord): number => logs[0].elapsed;

/** Races the player's best run on this board, or `run` itself if no faster one is kept. */
export function RaceBestButton({ run, look = 'primary' }: { run: BoardRecord; look?: string }): VNode {
  const kept = bestBeside(resumeGame(run))?.record;
  const best = kept?.mode === 'board' && msOf(kept) < msOf(run) ? kept : run;
  const race = (): void => openNewGame(resumeGame(againstGhost(best)), '/');
  return (
    <Button look={look} icon={ghostIcon} action="race-best" onClick={race}>
      {t().raceBest(formatDuration(msOf(best)))}
    </Button>
  );
}

export function Share({ record, track, onClose }: ReplayProps): VNode {
  const run = useMemo(() => challengeOf(trusted(tracksOf(record))[track], isUpright({ record, track })), []);
  const [code, setCode] = useState<string>();
  useEffect(() => void (run && writeChallenge(run).then(setCode)), []);
  return (
    <Dialog title={t().challenge} onClose={onClose}>
      <p class="centred">{run && t().challengeText(formatDuration(msOf(run)))}</p>
      {code && <PassOn route={`/challenge/${code}`} label={t().challengeLink} fileName="challenge" />}
      {run && <RaceBestButton run={run} />}
    </Dialog>
  );
}
