import heartIcon from 'icon:ph/heart-fill';
import homeIcon from 'icon:ph/house-fill';
import hintIcon from 'icon:ph/lightbulb-filament-fill';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { GRAVITIES } from '../../../engine/types.ts';
import type { LevelBonus } from '../../../game/scoring.ts';
import { GravityArrows } from '../../board/gravity-arrows.tsx';
import { seenGravity } from '../../board/seen-gravity.ts';
import { portrait } from '../../board/view.ts';
import { ReplayButtons } from '../../play/replay/replay-buttons.tsx';
import type { Session } from '../../play/session.ts';
import { Button } from '../../ui/button.tsx';
import { Confetti } from '../../ui/confetti.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { BonusSum } from './bonus-sum.tsx';
import { quitGame } from './current.ts';
import { Progress } from './progress.tsx';
import { t } from './words.ts';
import './campaign.css';

export function LevelSummary({ session, bonus }: { session: Session; bonus: LevelBonus }): VNode {
  const campaign = session.campaign.value;
  const next = seenGravity(GRAVITIES[campaign.level + 1], portrait.value);
  const footer = (
    <>
      <Button icon={homeIcon} action="quit" onClick={quitGame}>
        {t().quit}
      </Button>
      <Button
        look="primary"
        icon={playIcon}
        action="next-level"
        autofocus
        onClick={() => session.nextLevel()}
      >
        {t().nextLevel}
      </Button>
    </>
  );
  return (
    <Dialog title={t().levelCleared(campaign.level + 1)} look="result two-columns" footer={footer}>
      <Confetti />
      <Progress campaign={campaign} />
      <BonusSum bonus={bonus} />
      <p class="reward">
        <span class="lives">
          <Icon svg={heartIcon} />
        </span>
        <span class="score">
          <Icon svg={hintIcon} />
        </span>
        {t().reward}
      </p>
      <p class="up-next">
        <GravityArrows look="gravity-badge" slides={next.slides} />
        <span>
          <small>{t().upNext}</small>
          {next.sentence}
        </span>
      </p>
      <ReplayButtons record={session.run.value.record} track={campaign.level} />
    </Dialog>
  );
}
