import type { VNode } from 'preact';
import { type LevelBonus, POINTS_PER_HINT, POINTS_PER_LIFE } from '../../../game/modes/campaign.ts';
import { formatNumber } from '../../i18n/index.ts';
import { t } from './words.ts';
import './campaign.css';

/** A level's bonus as a sum that a child can check from top to bottom. */
export function BonusSum({ bonus }: { bonus: LevelBonus }): VNode {
  const { base, secondsSaved, lives, hints, multiplier, total } = bonus;
  const lines = [
    [t().secondsSaved, t().withRefunds, formatNumber(secondsSaved)],
    [t().lives, `${lives} × ${POINTS_PER_LIFE}`, `+ ${lives * POINTS_PER_LIFE}`],
    [t().hints, `${hints} × ${POINTS_PER_HINT}`, `+ ${hints * POINTS_PER_HINT}`],
    [t().multiplier, `${(total - base) / multiplier} × ${multiplier}`, formatNumber(total - base)],
    [t().levelBonus, '', `+ ${formatNumber(base)}`],
    [t().bonusTotal, '', formatNumber(total)],
  ];
  return (
    <table class="sum">
      <tbody>
        {lines.map(([name, working, amount]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{working}</td>
            <td>{amount}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
