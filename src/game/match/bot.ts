// A bot sends the same moves as a player's page, and the rules give it no advantage.
import { cellAt, distance } from '../../engine/board.ts';
import type { Random } from '../../engine/random.ts';
import { type Play, takeablePairs } from '../play.ts';
import type { Pair } from '../tiles.ts';
import { type BotLevel, type MatchMove, moveSpending } from './actions.ts';
import { ITEM_RULES, type Item, isUsedBy, itemOfKind, MOST_ITEMS } from './items.ts';
import { type Match, opponentsOf, seatAt } from './match.ts';
import { cursesOn, msLeft } from './seat.ts';

/** The usual time to find a pair: a child's, an adult's, and a practised player's. */
const PACE_MS: Record<BotLevel, number> = { easy: 4200, normal: 2600, hard: 1600 };
const REACH_FOR_ITEM_MS = 600;
/** A bot counts itself stuck, and wants an item's help, when a full board has no more open pairs than this. */
const FEW_PAIRS = 2;

export interface Plan {
  readonly move: MatchMove;
  readonly wait: number;
}

/** Like a person, a bot tends to see a near pair before a far one, and an item tile before either. */
function notice({ board, tiles }: Play, open: readonly [number, number][], random: Random): Pair {
  const effort = ([a, b]: [number, number]): number =>
    itemOfKind(board.cells[a]) ? 0 : distance(cellAt(board, a), cellAt(board, b));
  const [[first, second]] = [open[random(open.length)], open[random(open.length)]].sort(
    (a, b) => effort(a) - effort(b),
  );
  return [tiles.cells[first], tiles.cells[second]];
}

export function planMove(match: Match, seat: number, level: BotLevel, now: number, random: Random): Plan {
  const { player, play } = seatAt(match, seat);
  const open = takeablePairs(play);
  // On a shared board a hint was asked for by a person, so the bot leaves that pair to them while it has another.
  const hint = player.format.sharedBoard ? null : play.hint;
  const unhinted = open.filter((pair) => !pair.some((index) => play.hint?.includes(play.tiles.cells[index])));
  const tiles = hint ?? notice(play, unhinted.length > 0 ? unhinted : open, random);
  const stuck = open.length <= FEW_PAIRS && play.tilesLeft > 20;
  const [target] = opponentsOf(match, seat);
  const need = {
    ...player,
    stuck: stuck && !play.hint,
    handsFull: player.items.length === MOST_ITEMS,
    msLeft: msLeft(player, now),
  };
  const wants = (item: Item): boolean =>
    isUsedBy(item, 'attack') ? target !== undefined : (ITEM_RULES[item].botWants?.(need) ?? true);
  const item = player.items.find(wants);
  if (item) return { move: moveSpending(item, tiles, target), wait: REACH_FOR_ITEM_MS };

  const search = hint ? 0.4 : (stuck ? 1.5 : 1) * Math.min(1.1, 0.5 + play.tilesLeft / 80);
  const hampered = cursesOn(player, now).reduce(
    (times, curse) => times * (ITEM_RULES[curse].slowsBot ?? 1),
    1,
  );
  // The time varies widely, so that a bot is sometimes quick enough to parry an attack.
  const luck = 0.25 + (random(100) + random(100)) / 132;
  const frozenFor = Math.max(0, player.frozenUntil - now);
  return {
    move: { type: 'take', tiles },
    wait: frozenFor + Math.round(PACE_MS[level] * search * hampered * luck),
  };
}
