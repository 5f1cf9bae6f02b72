// The ways into the campaign.

import type { VNode } from 'preact';
import { DIFFICULTIES, DIFFICULTY_IDS, type DifficultyId } from '../../../content/campaign.ts';
import { Face } from '../../board/face.tsx';
import { formatNumber } from '../../i18n/index.ts';
import { openNewGame } from '../../play/open-game.ts';
import { listScores } from '../../storage/scores.ts';
import { Button } from '../../ui/button.tsx';
import { newCampaign } from './mode.tsx';
import { t } from './start-words.ts';

/** The harder the game, the more tiles its card fans out. */
function DifficultyCard({ id, rank }: { id: DifficultyId; rank: number }): VNode {
  const { rows, cols } = DIFFICULTIES[id];
  const best = listScores(id).at(0);
  const firstKind = 1 + (rank * (rank + 1)) / 2;
  return (
    <Button look={`card ${id}`} action={`start-${id}`} onClick={() => openNewGame(newCampaign(id), '/')}>
      <span class="fan">
        {Array.from({ length: rank + 1 }, (_, index) => (
          <span key={index} style={`--lean:${index - rank / 2}`}>
            <Face kind={firstKind + index} />
          </span>
        ))}
      </span>
      <b>{t().difficulty[id]}</b>
      <small>{best ? t().best(formatNumber(best.score)) : t().tileCount(rows * cols)}</small>
    </Button>
  );
}

export function DifficultyCards(): VNode {
  return (
    <section class="cards" aria-label={t().newGame}>
      {DIFFICULTY_IDS.map((id, rank) => (
        <DifficultyCard key={id} id={id} rank={rank} />
      ))}
    </section>
  );
}
