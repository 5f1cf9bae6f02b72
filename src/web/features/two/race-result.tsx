import rematchIcon from 'icon:ph/arrow-counter-clockwise-bold';
import type { VNode } from 'preact';
import { both, type Offer, offerAfter, type PlayerIndex, rivalOf } from '../../../game/two.ts';
import { formatDuration } from '../../i18n/index.ts';
import { Podium } from '../../match/podium.tsx';
import { Result } from '../../play/result.tsx';
import { Button } from '../../ui/button.tsx';
import { goUp } from '../../ui/route.ts';
import { Portrait, Tally } from './players.tsx';
import type { Race } from './race.ts';
import { changeTwo } from './stored.ts';
import { t } from './words.ts';

interface RaceResultProps {
  readonly race: Race;
  readonly winner: PlayerIndex;
  readonly onRematch: () => void;
}

export function RaceResult({ race: { plays, headStarts }, winner, onRematch }: RaceResultProps): VNode {
  const offer = offerAfter(plays, headStarts);
  const accept = ({ player, headStart }: Offer): void => {
    changeTwo({ headStarts: both((each) => (each === player ? headStart : headStarts[each])) });
    onRematch();
  };
  const placed = [winner, rivalOf(winner)].map((player, index) => ({
    place: index + 1,
    name: t().players[player],
    picture: <Portrait player={player} />,
    figure: player === winner ? formatDuration(plays[player].now) : t().tilesToGo(plays[player].tilesLeft),
  }));
  const footer = (
    <>
      <Button action="quit" onClick={goUp}>
        {t().back}
      </Button>
      <Button look="primary" icon={rematchIcon} action="rematch" onClick={onRematch}>
        {t().rematch}
      </Button>
    </>
  );
  return (
    <Result title={t().wins(t().players[winner])} outcome="won" footer={footer}>
      {/* Space and Enter are still being hammered, so no button may have the focus. */}
      <div class="race-result" tabIndex={-1} autofocus>
        <Podium placed={placed} />
        <div class="column">
          <Tally />
          {offer && (
            <Button look="gold captioned" action="accept-head-start" onClick={() => accept(offer)}>
              <Portrait player={offer.player} />
              <span>
                {t().evenItOut}
                <small>{t().offer(t().players[offer.player], offer.headStart)}</small>
              </span>
            </Button>
          )}
        </div>
      </div>
    </Result>
  );
}
