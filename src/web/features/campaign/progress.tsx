import starIcon from 'icon:ph/star-fill';
import type { VNode } from 'preact';
import { GRAVITIES } from '../../../engine/types.ts';
import type { Campaign } from '../../../game/campaign.ts';
import { formatNumber } from '../../i18n/index.ts';
import { Icon } from '../../ui/icon.tsx';
import { t } from './words.ts';

/** A star for each level cleared, over the score so far. */
export function Progress({ campaign }: { campaign: Campaign }): VNode {
  const cleared = campaign.level + (campaign.phase.type === 'lost' ? 0 : 1);
  return (
    <div class="progress">
      <small>{t().levelsCleared(cleared, GRAVITIES.length)}</small>
      <div class="stars">
        {GRAVITIES.map((gravity, level) => (
          <span key={gravity} class={level < cleared ? 'earned' : ''}>
            <Icon svg={starIcon} />
          </span>
        ))}
      </div>
      <p class="total">
        <small>{t().score}</small>
        {formatNumber(campaign.score)}
      </p>
    </div>
  );
}
