import heartIcon from 'icon:ph/heart-fill';
import homeIcon from 'icon:ph/house-fill';
import hintIcon from 'icon:ph/lightbulb-filament-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CAMPAIGN_LEVELS, type DifficultyId } from '../../../content/campaign.ts';
import { summaryOf } from '../../../game/game.ts';
import { levelBonus } from '../../../game/modes/campaign.ts';
import type { SoloRecord } from '../../../game/modes/index.ts';
import { GravityArrows } from '../../board/gravity-arrows.tsx';
import { seenGravity } from '../../board/seen-gravity.ts';
import { formatNumber } from '../../i18n/index.ts';
import type { SoloProps } from '../../play/mode-page.ts';
import { OnwardButton, SoloResult, shownTotal } from '../../play/solo-result.tsx';
import { listScores, nameScore } from '../../storage/scores.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { NameForm } from '../../ui/name-form.tsx';
import { goTo } from '../../ui/route.ts';
import { BonusSum } from './bonus-sum.tsx';
import { ScoreTable } from './leaderboard.tsx';
import { t } from './words.ts';
import './campaign.css';

function UpNext({ level }: { level: number }): VNode {
  const { slides, sentence } = seenGravity(CAMPAIGN_LEVELS[level].gravity, false);
  return (
    <p class="up-next">
      <GravityArrows slides={slides} />
      <span>
        <small>{t().upNext(level + 1, CAMPAIGN_LEVELS.length)}</small>
        {sentence}
      </span>
      <span class="reward" role="img" aria-label={t().reward} title={t().reward}>
        <span class="lives">
          +<Icon svg={heartIcon} />
        </span>
        <span class="score">
          +<Icon svg={hintIcon} />
        </span>
      </span>
    </p>
  );
}

/** The name for a score that has made the leaderboard, and then the table. */
function Ranking({ id, difficulty }: { id: string; difficulty: DifficultyId }): VNode | null {
  const [named, setNamed] = useState(false);
  const place = listScores(difficulty).findIndex((score) => score.id === id) + 1;
  const keepName = (name: string): void => {
    nameScore(id, name);
    changeSettings({ name });
  };
  const saveName = (name: string): void => {
    keepName(name);
    setNamed(true);
  };
  if (named) return <ScoreTable difficulty={difficulty} highlight={id} />;
  return place > 0 ? (
    <NameForm
      label={t().ranked(place)}
      initial={settings.value.name}
      action="save-score"
      onSave={saveName}
      onDraft={keepName}
    />
  ) : null;
}

export function CampaignResult(props: SoloProps<SoloRecord<'campaign'>>): VNode {
  const { solo } = props;
  const [game, level] = [solo.game.value, solo.level.value];
  const { outcome, total } = summaryOf(game);
  const { loss } = solo.play;
  const bonus = loss ? undefined : levelBonus(solo.play, level);
  const footer = (
    <>
      <Button look="tool" icon={homeIcon} action="quit" onClick={() => goTo('/')}>
        {t().quit}
      </Button>
      <OnwardButton {...props} />
    </>
  );
  return (
    <SoloResult
      {...props}
      title={outcome ? t()[outcome] : t().levelCleared(level + 1)}
      total={{ ...shownTotal(total), from: bonus ? total.value - bonus.total : 0 }}
      sum={
        bonus && {
          label: `${t().bonusTotal} +${formatNumber(bonus.total)}`,
          content: <BonusSum bonus={bonus} />,
        }
      }
      {...(!outcome && { streak: solo.play.longestStreak })}
      footer={footer}
    >
      {outcome ? (
        <>
          <p class="verdict">
            {loss ? `${t().lossReason[loss]} · ${t().levelNumber(level + 1)}` : t().wonDetail}
          </p>
          <Ranking id={solo.id} difficulty={game.record.options.difficulty} />
        </>
      ) : (
        <UpNext level={level + 1} />
      )}
    </SoloResult>
  );
}
