// What the campaign says and sounds like, beyond what any board does.
import shuffleIcon from 'icon:ph/shuffle-bold';
import type { Campaign, CampaignEvent } from '../../game/campaign.ts';
import { playSound } from '../audio/index.ts';
import { GravityArrows } from '../board/gravity-arrows.tsx';
import { seenGravity } from '../board/seen-gravity.ts';
import { portrait } from '../board/view.ts';
import { t } from '../i18n/index.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Icon } from '../ui/icon.tsx';
import { announce, dismissNotice, notify } from '../ui/notices.tsx';

export const LOW_TIME_SECONDS = 20;
const TICKING_SECONDS = 10;

export function introduceLevel({ level, play }: Campaign): void {
  const { sentence, slides } = seenGravity(play.gravity, portrait.value);
  playSound('start');
  if (settings.value.hasTakenPair) {
    const picture = <GravityArrows look="gravity-badge" slides={slides} />;
    notify({ topic: 'game', text: `${t().levelNumber(level + 1)} · ${sentence}`, picture });
  } else {
    notify({ topic: 'game', text: t().firstTip, seconds: 9 });
  }
}

export function reportEvent(event: CampaignEvent, { lives }: Campaign): void {
  if (event.type === 'taken' && !settings.value.hasTakenPair) {
    changeSettings({ hasTakenPair: true });
    dismissNotice('game');
  } else if (event.type === 'shuffled') {
    const text = event.wasDead ? t().rescued(lives) : t().shuffled(lives);
    notify({ topic: 'game', text, picture: <Icon svg={shuffleIcon} />, seconds: event.wasDead ? 5 : 3 });
  } else if (event.type === 'cleared' || event.type === 'won' || event.type === 'lost') {
    dismissNotice('game');
    playSound(event.type);
  }
}

export function reportTime(seconds: number): void {
  if (seconds === LOW_TIME_SECONDS) announce(t().timeLow(seconds));
  if (seconds <= TICKING_SECONDS) playSound('tick');
}
