import hintIcon from 'icon:ph/lightbulb-filament-fill';
import type { VNode } from 'preact';
import { tilesToGo } from '../../game/match/seat.ts';
import { swallowClick } from '../board/press.ts';
import { artOf } from '../items/item-art.ts';
import { StreakLabel } from '../play/hud.tsx';
import { Button } from '../ui/button.tsx';
import { useKeys } from '../ui/use-keys.ts';
import { ItemSlots } from './item-slots.tsx';
import { MatchBoard, Threats } from './match-board.tsx';
import type { MatchView } from './match-view.ts';
import { KEYS, KeyHelp, Portrait } from './two-players.tsx';
import { t } from './words.ts';

/** A browser makes no click of a tap while the other player's finger is down, so a button acts as it is touched. */
function clickAtOnce(press: PointerEvent): void {
  const button = (press.target as Element).closest('button');
  if (press.pointerType !== 'touch' || !button) return;
  button.click();
  swallowClick(press);
}

/** One player's half of the screen. */
export function Side({ match, seat, wins }: { match: MatchView; seat: number; wins: number }): VNode {
  const { session, shown, deal } = match;
  const { name } = deal.players[seat];
  const { pairs, shielded } = shown.player;
  const { hints } = shown.play;
  const toGo = tilesToGo(shown);
  const { hint: hintKey, items: itemKeys, ...keys } = KEYS[seat];
  useKeys((_, { code, repeat }) => {
    if (code === hintKey && !repeat) session.hint();
    return code === hintKey;
  });
  const label = (
    <span class="side-name">
      <bdi>{name}</bdi> <small>{wins > 0 && t().winCount(wins)}</small>
    </span>
  );
  return (
    <section class={`side player-${seat}`} aria-label={name}>
      {/* The loser's tiles stay buttons after the end, so that a late tap on one cannot land on the result. */}
      <MatchBoard match={match} keys={keys} onPick={(tile) => session.pick(tile)} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the buttons within are the controls */}
      <div class="side-bar" onPointerDown={clickAtOnce} onMouseDown={(event) => event.preventDefault()}>
        <div class="side-figures">
          <Portrait seat={seat} />
          <span>
            <StreakLabel session={session} label={label} />
            <i class="side-progress" style={`--done:${(100 * 2 * pairs) / (2 * pairs + toGo)}%`} />
          </span>
          {shielded && <img class="item-picture" src={artOf('shield').url} alt={artOf('shield').name} />}
          <b data-stat="tiles" data-value={toGo} title={t().tilesLeft}>
            {toGo}
          </b>
        </div>
        {deal.options.items && <ItemSlots match={match} keys={itemKeys} />}
        <Button
          look="gold"
          icon={hintIcon}
          action="hint"
          label={`${t().hint}: ${hints}`}
          repeats
          disabled={session.countdown.value !== 0}
          onClick={() => session.hint()}
        >
          <span class="badge" data-stat="hints" data-value={hints}>
            {hints}
          </span>
        </Button>
      </div>
      <Threats match={match} />
      <KeyHelp seat={seat} />
    </section>
  );
}
