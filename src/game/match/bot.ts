// How a rival chooses its next move. It sends the same moves as a player's page, and the rules give it no
// advantage. It looks only at the pairs that are open now, and never at the solver or the deal's solution.
import { cellAt, distance } from '../../engine/board.ts';
import { type Random, shuffled } from '../../engine/random.ts';
import { type Play, takeablePairs } from '../play.ts';
import type { Pair } from '../tiles.ts';
import { type MatchMove, moveSpending } from './actions.ts';
import { FOG_REACH, ITEM_RULES, type Item, isUsedBy, itemOfKind, MOST_ITEMS } from './items.ts';
import { type Match, opponentsOf, seatAt } from './match.ts';
import { type Bot, RIVALS, type Rival, rivalOf, type SeenPair, type Sight } from './rivals.ts';
import { cursesOn, msLeft, type Seat, tilesToGo } from './seat.ts';

const REACH_FOR_ITEM_MS = 600;
/** Nobody picks two tiles in less time than this. */
const TWO_TAPS_MS = 200;
/** A bot counts itself stuck, and wants an item's help, when a full board has no more open pairs than this. */
const FEW_PAIRS = 2;

export interface Plan {
  readonly move: MatchMove;
  readonly wait: number;
}

type OpenPair = SeenPair & { readonly tiles: Pair };

function leadOver(own: Seat, other: Seat): number {
  return own.player.format.sharedBoard
    ? own.player.pairs - other.player.pairs
    : (tilesToGo(other) - tilesToGo(own)) / 2;
}

function sightOf(match: Match, seat: number, now: number): Sight {
  const own = seatAt(match, seat);
  const { player, play } = own;
  const [target] = opponentsOf(match, seat).map((other) => seatAt(match, other));
  return {
    rows: play.board.rows,
    cols: play.board.cols,
    pairs: player.pairs,
    done: (2 * play.pairs) / (2 * play.pairs + play.tilesLeft),
    lead: target ? leadOver(own, target) : -1,
    threatened: player.incoming.length > 0,
    handsFull: player.items.length === MOST_ITEMS,
    attacking: target?.player.incoming.some(({ from }) => from === seat) ?? false,
    targetIdleMs: target ? now - target.player.reachedAt : 0,
  };
}

function openPairsOn(play: Play): OpenPair[] {
  const { board, tiles } = play;
  return takeablePairs(play).map(([first, second]) => ({
    tiles: [tiles.cells[first], tiles.cells[second]],
    ends: [cellAt(board, first), cellAt(board, second)],
    isItem: itemOfKind(board.cells[first]) !== undefined,
  }));
}

/** Both tiles can be in the clear patch around the pointer at once. */
function showsThroughFog({ ends: [one, other] }: SeenPair): boolean {
  return Math.hypot(one.row - other.row, one.col - other.col) <= 2 * FOG_REACH;
}

/** The pairs that pass the test, or all of them if none does. */
function preferring(pairs: OpenPair[], test: (pair: OpenPair) => boolean): OpenPair[] {
  return pairs.some(test) ? pairs.filter(test) : pairs;
}

/** A rival with no order of its own glances at two pairs, and takes an item's, or else the nearer. */
function choose({ order }: Rival, pairs: OpenPair[], sight: Sight, random: Random): OpenPair {
  const effortOf = order ?? (({ isItem, ends }: SeenPair): number => (isItem ? 0 : distance(...ends)));
  return shuffled(pairs, random)
    .slice(0, order ? undefined : 2)
    .reduce((best, pair) => (effortOf(pair, sight) < effortOf(best, sight) ? pair : best));
}

/** The time to find a pair, as a multiple of the rival's pace. Over a whole board it averages 1. */
function searchOf(rival: Rival, sight: Sight, stuck: boolean, random: Random): number {
  const rhythm = rival.rhythm?.(sight) ?? 1;
  if (rival.steady) return rhythm;
  const crowding = 1.25 - 0.55 * sight.done;
  // The time varies widely, so that a bot is sometimes quick enough to parry an attack.
  const luck = 0.25 + (random(100) + random(100)) / 132;
  return rhythm * crowding * luck * (stuck ? 1.5 : 1);
}

export function planMove(match: Match, seat: number, bot: Bot, now: number, random: Random): Plan {
  const rival = RIVALS[rivalOf(bot)];
  const { player, play } = seatAt(match, seat);
  const sight = sightOf(match, seat, now);
  const curses = cursesOn(player, now);
  const open = openPairsOn(play);
  const isVisible = (pair: SeenPair): boolean => !curses.includes('fog') || showsThroughFog(pair);
  // On a shared board a hint was asked for by a person, so the bot leaves that pair to them while it has another.
  const hint = player.format.sharedBoard ? null : play.hint;
  const unhinted = preferring(open, ({ tiles }) => !tiles.some((tile) => play.hint?.includes(tile)));
  const chosen = choose(rival, preferring(unhinted, isVisible), sight, random);
  const tiles = hint ?? chosen.tiles;
  const stuck = open.length <= FEW_PAIRS && play.tilesLeft > 20;

  const [target] = opponentsOf(match, seat);
  const need = { ...player, ...sight, stuck: stuck && !play.hint, msLeft: msLeft(player, now) };
  const wants = (item: Item): boolean =>
    isUsedBy(item, 'attack')
      ? target !== undefined && (rival.attacks?.(sight) ?? true)
      : (ITEM_RULES[item].botWants?.(need) ?? true);
  const item = player.items.find(wants);
  if (item)
    return { move: moveSpending(item, tiles, target), wait: Math.min(REACH_FOR_ITEM_MS, rival.paceMs / 2) };

  const hampered = curses.reduce((times, curse) => times * (ITEM_RULES[curse].slowsBot ?? 1), 1);
  const searchMs = rival.paceMs * hampered * (hint ? 0.4 : searchOf(rival, sight, stuck, random));
  const restsUntil = player.reachedAt + rival.paceMs * (rival.rest?.(sight) ?? 0);
  const startsAt = Math.max(
    now,
    player.frozenUntil,
    hint || isVisible(chosen) ? 0 : (player.cursedUntil.fog ?? 0),
    // A rest takes at most half of what is on the clock, so that it does not put the bot out.
    Math.min(restsUntil, now + need.msLeft / 2),
  );
  return {
    move: { type: 'take', tiles },
    wait: Math.round(startsAt - now + Math.max(TWO_TAPS_MS, searchMs)),
  };
}
