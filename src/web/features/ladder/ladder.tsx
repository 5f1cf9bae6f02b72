import trophy from 'icon:fluent-emoji-flat/trophy';
import beatenIcon from 'icon:ph/check-fat-fill';
import lockIcon from 'icon:ph/lock-simple-fill';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import { type Beaten, isOpen, nextRival } from '../../../game/ladder.ts';
import { RIVAL_IDS, type RivalId } from '../../../game/match/rivals.ts';
import { playSound } from '../../audio/index.ts';
import { type Point, portrait } from '../../board/view.ts';
import { formatDuration } from '../../i18n/index.ts';
import { pictureOf } from '../../rivals/pictures.ts';
import { rivalName } from '../../rivals/words.ts';
import { beatenRivals } from '../../storage/rivals.ts';
import { Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { goUp } from '../../ui/route.ts';
import { RivalCard } from './rival-card.tsx';
import { meet } from './start.ts';
import { t } from './words.ts';
import './ladder.css';

/** Where each rival stands, in percent of the ladder. The way winds to and fro, and rises from the bottom left. */
function placesIn(columns: number): Point[] {
  const rows = RIVAL_IDS.length / columns;
  return RIVAL_IDS.map((_, index) => {
    const [row, along] = [Math.floor(index / columns), index % columns];
    const column = row % 2 ? columns - 1 - along : along;
    return { x: (100 * (column + 0.5)) / columns, y: 100 - (100 * (row + 0.56)) / rows };
  });
}

/** A bridge of planks through the places. It is gold as far as the player has come. */
function Bridge({ places, reached }: { places: readonly Point[]; reached: number }): VNode {
  const through = (points: readonly Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');
  return (
    <svg class="bridge" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polyline class="beams" points={through(places)} />
      <polyline class="planks" points={through(places)} />
      <polyline class="planks crossed" points={through(places.slice(0, reached + 1))} />
    </svg>
  );
}

function Rung({ rival, beaten, place }: { rival: RivalId; beaten: Beaten; place: Point }): VNode {
  const number = RIVAL_IDS.indexOf(rival) + 1;
  const ms = beaten[rival];
  const open = isOpen(rival, beaten);
  const isNext = rival === nextRival(beaten);
  const state = ms !== undefined ? t().beatenIn(formatDuration(ms)) : open ? t().nextUp : t().locked;
  const press = (): void => {
    playSound('tap');
    meet(rival);
  };
  return (
    <button
      type="button"
      class="rung"
      style={`left:${place.x}%;top:${place.y}%`}
      data-rival={number}
      data-beaten={String(ms !== undefined)}
      aria-current={isNext ? 'step' : undefined}
      aria-label={`${t().rung(number, rivalName(rival))}, ${state}`}
      disabled={!open}
      onClick={press}
    >
      <span class="medallion">
        <img src={pictureOf(rival)} alt="" />
        <Icon svg={isNext ? playIcon : open ? beatenIcon : lockIcon} />
      </span>
      <span class="rung-name">
        {open ? rivalName(rival) : number}
        {ms !== undefined && <small>{formatDuration(ms)}</small>}
      </span>
    </button>
  );
}

export function Ladder(): VNode {
  const beaten = beatenRivals();
  const next = nextRival(beaten);
  const count = Object.keys(beaten).length;
  const places = placesIn(portrait.value ? 3 : 4);
  const tally = (
    <span class="ladder-tally" role="img" aria-label={t().beatenCount(count, RIVAL_IDS.length)}>
      <Icon svg={trophy} />
      {count} / {RIVAL_IDS.length}
    </span>
  );
  return (
    <Page title={t().venues.rivals} look="ladder" scene={next ? 1 : 7} onBack={goUp} corner={tally}>
      <RivalCard rival={next ?? RIVAL_IDS[RIVAL_IDS.length - 1]} heading={next ? t().nextUp : t().champion} />
      <div class="rungs">
        <Bridge places={places} reached={next ? RIVAL_IDS.indexOf(next) : places.length} />
        {RIVAL_IDS.map((rival, index) => (
          <Rung key={rival} rival={rival} beaten={beaten} place={places[index]} />
        ))}
      </div>
    </Page>
  );
}
