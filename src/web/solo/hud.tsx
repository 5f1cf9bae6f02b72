import heartIcon from 'icon:ph/heart-fill';
import hintIcon from 'icon:ph/lightbulb-filament-fill';
import menuIcon from 'icon:ph/list-bold';
import pauseIcon from 'icon:ph/pause-fill';
import playIcon from 'icon:ph/play-fill';
import shuffleIcon from 'icon:ph/shuffle-bold';
import starIcon from 'icon:ph/star-fill';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { LEVEL_COUNT } from '../../game/campaign.ts';
import { DIFFICULTIES } from '../../game/difficulties.ts';
import { GravityArrows } from '../board/gravity-arrows.tsx';
import { seenGravity } from '../board/view.ts';
import { formatNumber, t } from '../i18n/index.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { TimeBar } from '../ui/time-bar.tsx';
import { Toolbar } from '../ui/toolbar.tsx';
import { LOW_TIME_SECONDS } from './commentary.tsx';
import { type Session, secondsLeft } from './session.ts';

export function Hud({ session }: { session: Session }): VNode {
  const campaign = session.campaign.value;
  const { level, score, lives, play, difficulty } = campaign;
  const gravity = seenGravity(play.gravity);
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

interface ToolsProps {
  readonly session: Session;
  readonly onShuffle: () => void;
  readonly onTogglePause: () => void;
  readonly onMenu: () => void;
}

export function Tools({ session, onShuffle, onTogglePause, onMenu }: ToolsProps): VNode {
  const hints = useComputed(() => session.campaign.value.hints).value;
  const paused = session.paused.value;
  return (
    <Toolbar>
      <Button look="tool gold" icon={hintIcon} action="hint" disabled={paused} onClick={() => session.hint()}>
        {t().hint}
        <span class="badge" data-stat="hints" data-value={hints}>
          {hints}
        </span>
      </Button>
      <Button look="tool blue" icon={shuffleIcon} action="shuffle" disabled={paused} onClick={onShuffle}>
        {t().shuffle}
        <span class="badge cost" aria-hidden="true">
          −<Icon svg={heartIcon} />
        </span>
      </Button>
      <Button
        look={paused ? 'tool primary' : 'tool'}
        icon={paused ? playIcon : pauseIcon}
        action="pause"
        onClick={onTogglePause}
      >
        {paused ? t().resume : t().pause}
      </Button>
      <Button look="tool" icon={menuIcon} action="menu" onClick={onMenu}>
        {t().menu}
      </Button>
    </Toolbar>
  );
}
