import playIcon from 'icon:ph/play-fill';
import paceIcon from 'icon:ph/timer-fill';
import type { VNode } from 'preact';
import { layoutOf, type Shape } from '../../../content/shapes.ts';
import { SIZES } from '../../../content/sizes.ts';
import { layoutBoard } from '../../../engine/board.ts';
import { raceOf } from '../../../game/ladder.ts';
import type { RivalId } from '../../../game/match/rivals.ts';
import { GravityArrows } from '../../board/gravity-arrows.tsx';
import { MiniBoard } from '../../board/mini-board.tsx';
import { seenGravity } from '../../board/seen-gravity.ts';
import { portrait } from '../../board/view.ts';
import { artOf } from '../../items/item-art.ts';
import { describeBoard } from '../../match/board-pickers.tsx';
import { pictureOf } from '../../rivals/pictures.ts';
import { describeHabit, describePace, rivalName } from '../../rivals/words.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { meet, unfinishedRace } from './start.ts';
import { t } from './words.ts';
import './rival-card.css';

function Terms({ rival }: { rival: RivalId }): VNode {
  const race = raceOf(rival);
  const { layout } = layoutOf(race.shape as Shape, SIZES[race.size], portrait.value);
  const { slides, sentence } = seenGravity(race.gravity, false);
  return (
    <ul class="terms">
      <li>
        <Icon svg={paceIcon} />
        {describePace(rival)}
      </li>
      <li>
        <MiniBoard board={layoutBoard(layout)} />
        {describeBoard(race)}
      </li>
      {race.gravity !== 'none' && (
        <li>
          <GravityArrows slides={slides} />
          {sentence}
        </li>
      )}
      {race.items && (
        <li>
          <img src={artOf('bomb').url} alt="" />
          {t().ways.items}
        </li>
      )}
    </ul>
  );
}

/** Who a rival is, how it plays and on what board, with the button that starts the race. */
export function RivalCard({ rival, heading }: { rival: RivalId; heading: string }): VNode {
  return (
    <section class="sheet rival-card">
      <img key={rival} class="rival-portrait" src={pictureOf(rival)} alt="" />
      <h2>
        <small>{heading}</small>
        {rivalName(rival)}
      </h2>
      <p class="habit">{describeHabit(rival)}</p>
      <Terms rival={rival} />
      <Button look="primary large" icon={playIcon} action="start-match" onClick={() => meet(rival)}>
        {unfinishedRace(rival) ? t().raceOn : t().race}
      </Button>
    </section>
  );
}
