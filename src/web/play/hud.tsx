import heartIcon from 'icon:ph/heart-fill';
import starIcon from 'icon:ph/star-fill';
import type { VNode } from 'preact';
import { LEVEL_COUNT } from '../../game/campaign.ts';
import { DIFFICULTIES } from '../../game/difficulties.ts';
import { GravityArrows } from '../board/gravity-arrows.tsx';
import { seenGravity } from '../board/seen-gravity.ts';
import { portrait } from '../board/view.ts';
import { formatNumber, t } from '../i18n/index.ts';
import { Icon } from '../ui/icon.tsx';
import { TimeBar } from '../ui/time-bar.tsx';
import { LOW_TIME_SECONDS } from './commentary.tsx';
import { type Session, secondsLeft } from './session.ts';

export function Hud({ session }: { session: Session }): VNode {
  const campaign = session.campaign.value;
  const { level, score, lives, play, difficulty } = campaign;
  const gravity = seenGravity(play.gravity, portrait.value);
  const seconds = secondsLeft(campaign);
  return (
    <div class="hud">
      <div class="chip level" data-stat="level" data-value={level} title={gravity.sentence}>
        <GravityArrows look="gravity-badge" slides={gravity.slides} />
        <span>
          <b>
            {t().levelNumber(level + 1)}
            <small class="of"> / {LEVEL_COUNT}</small>
          </b>
          <small>{gravity.name}</small>
        </span>
      </div>
      <TimeBar
        seconds={seconds}
        fullSeconds={DIFFICULTIES[difficulty].levelMs / 1000}
        low={seconds <= LOW_TIME_SECONDS}
      />
      <div class="chip score" data-stat="score" data-value={score}>
        <Icon svg={starIcon} />
        <span>
          <small>{t().score}</small>
          <b>{formatNumber(score)}</b>
        </span>
      </div>
      <div class="chip lives" data-stat="lives" data-value={lives}>
        <Icon svg={heartIcon} />
        <span>
          <small>{t().lives}</small>
          <b>{lives}</b>
        </span>
      </div>
    </div>
  );
}
