import heartIcon from 'icon:ph/heart-fill';
import type { VNode } from 'preact';
import { CAMPAIGN_LEVELS, type DifficultyId } from '../../../content/campaign.ts';
import { type Game, playOf, scoreOf, startGame } from '../../../game/game.ts';
import type { SoloRecord } from '../../../game/modes/index.ts';
import { seenGravity } from '../../board/seen-gravity.ts';
import { portrait } from '../../board/view.ts';
import { formatNumber } from '../../i18n/index.ts';
import { Chip, Gravities, ScoreChip, Time } from '../../play/hud.tsx';
import type { ModePage } from '../../play/mode-page.ts';
import type { SoloGame } from '../../play/solo-game.ts';
import { randomId } from '../../storage/random-id.ts';
import { enterScore } from '../../storage/scores.ts';
import { settings } from '../../storage/settings.ts';
import { Icon } from '../../ui/icon.tsx';
import { lazyAhead } from '../../ui/lazy.tsx';
import { goTo } from '../../ui/route.ts';
import { t } from './start-words.ts';

type Campaign = SoloRecord<'campaign'>;

const CampaignResult = lazyAhead(async () => (await import('./campaign-result.tsx')).CampaignResult);

export function newCampaign(difficulty: DifficultyId): Game<Campaign> {
  return startGame('campaign', { difficulty }, randomId(), portrait.peek());
}

function Figures({ solo }: { solo: SoloGame<Campaign> }): VNode {
  const { session, level } = solo;
  const game = solo.game.value;
  const { gravity, shuffles } = playOf(game);
  return (
    <>
      <Chip
        stat="level"
        value={level.value}
        picture={<Gravities session={session} />}
        label={seenGravity(gravity[0], session.turned).name}
      >
        {t().levelNumber(level.value + 1)}
        <small class="of"> / {CAMPAIGN_LEVELS.length}</small>
      </Chip>
      <Time session={session} />
      <ScoreChip session={session} score={scoreOf(game)} />
      <Chip stat="lives" value={shuffles} picture={<Icon svg={heartIcon} />} label={t().lives} />
    </>
  );
}

export const campaignPage: ModePage<Campaign> = {
  title: () => t().title,
  describe: (game) => [
    t().difficulty[game.record.options.difficulty],
    t().levelNumber(game.plays.length),
    `${t().score} ${formatNumber(scoreOf(game))}`,
  ],
  again: ({ record }) => newCampaign(record.options.difficulty),
  onEnd: (game, id) => void enterScore(id, game, settings.peek().name),
  useParts: ({ solo, restart }) => ({
    scene: solo.level.value,
    figures: () => <Figures solo={solo} />,
    menu: { quit: { label: t().quit, go: () => goTo('/') } },
    result: <CampaignResult solo={solo} restart={restart} />,
  }),
};
