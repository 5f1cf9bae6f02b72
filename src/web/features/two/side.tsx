import hintIcon from 'icon:ph/lightbulb-filament-fill';
import type { VNode } from 'preact';
import type { PlayerIndex } from '../../../game/two.ts';
import type { Session } from '../../play/session.ts';
import { SessionBoard } from '../../play/session-board.tsx';
import { Button } from '../../ui/button.tsx';
import { useKeys } from '../../ui/use-keys.ts';
import { KEYS, KeyHelp, Portrait } from './players.tsx';
import { t } from './words.ts';

interface SideProps {
  readonly player: PlayerIndex;
  readonly session: Session;
  readonly wins: number;
}

/** One player's half of the screen. */
export function Side({ player, session, wins }: SideProps): VNode {
  const { tilesLeft, hints, dealt } = session.play.value;
  const { hint: hintKey, ...keys } = KEYS[player];
  const hint = (): void => session.hint();
  useKeys((_, { code, repeat }) => {
    if (code === hintKey && !repeat) hint();
    return code === hintKey;
  });
  return (
    <section class={`side player-${player}`} aria-label={t().players[player]}>
      {/* The loser's board stays one, so that the result takes no late tap meant for a tile. */}
      <SessionBoard session={session} keys={keys} onPick={(tile) => session.pick(tile)} />
      <div class="side-bar">
        <div class="side-figures">
          <Portrait player={player} />
          <span>
            <b>{t().players[player]}</b> <small>{wins > 0 && t().winCount(wins)}</small>
            <i class="side-progress" style={`--done:${100 - (100 * tilesLeft) / dealt.cells.length}%`} />
          </span>
          <b data-stat="tiles" data-value={tilesLeft} title={t().tilesLeft}>
            {tilesLeft}
          </b>
        </div>
        {/* A tap makes no click while the other player's finger is down. Asking twice costs one hint. */}
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the button within is the control */}
        <div
          onPointerDown={({ pointerType }) => pointerType === 'touch' && hint()}
          onMouseDown={(event) => event.preventDefault()}
        >
          <Button
            look="gold"
            icon={hintIcon}
            action="hint"
            label={`${t().hint}: ${hints}`}
            repeats
            disabled={session.countdown.value !== 0}
            onClick={hint}
          >
            <span class="badge" data-stat="hints" data-value={hints}>
              {hints}
            </span>
          </Button>
        </div>
      </div>
      <KeyHelp player={player} />
    </section>
  );
}
