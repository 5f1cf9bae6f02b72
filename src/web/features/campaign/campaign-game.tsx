import heartIcon from 'icon:ph/heart-fill';
import type { VNode } from 'preact';
import { CAMPAIGN_LEVELS } from '../../../content/campaign.ts';
import { playOf, scoreOf } from '../../../game/game.ts';
import type { SoloRecord } from '../../../game/modes/index.ts';
import { seenGravity } from '../../board/seen-gravity.ts';
import { GameScreen } from '../../play/game-screen.tsx';
import { Chip, Gravities, ScoreChip, Time } from '../../play/hud.tsx';
import { useSoloGame } from '../../play/open-game.ts';
import { SessionBoard } from '../../play/session-board.tsx';
import type { OpenedGame, SoloGame } from '../../play/solo-game.ts';
import { enterScore } from '../../storage/scores.ts';
import { settings } from '../../storage/settings.ts';
import { Icon } from '../../ui/icon.tsx';
import { lazyAhead } from '../../ui/lazy.tsx';
import { goTo } from '../../ui/route.ts';
import { restartCampaign } from './start.tsx';
import { t } from './start-words.ts';

type Campaign = SoloRecord<'campaign'>;

const CampaignResult = lazyAhead(async () => (await import('./campaign-result.tsx')).CampaignResult);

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

export function CampaignGame(opened: OpenedGame<Campaign>): VNode {
  const solo = useSoloGame(opened, (game) => void enterScore(opened.id, game, settings.value.name));
  const { session, level, phase } = solo;
  const restart = {
    label: t().restart,
    warning: [t().restartQuestion, t().restartWarning] as const,
    go: () => restartCampaign(solo),
  };
  return (
    <GameScreen
      session={session}
      title={t().title}
      scene={level.value}
      figures={<Figures solo={solo} />}
      board={<SessionBoard key={level.value} session={session} />}
      menu={{ restart, quit: { label: t().quit, go: () => goTo('/') } }}
    >
      {phase.value !== 'playing' && <CampaignResult solo={solo} />}
    </GameScreen>
  );
}
