// A bot chooses moves as a player's page would send them, and gets no more than a player does.
import { cellAt, distance } from '../../engine/board.ts';
import { openPairs } from '../../engine/moves.ts';
import type { Random } from '../../engine/random.ts';
import type { Pair, Play } from '../play.ts';
import type { BotLevel, RacerMove } from './actions.ts';
import { type Item, isAttack, itemOfKind, MOST_ITEMS } from './items.ts';
import { type Match, opponentsOf } from './match.ts';
import { msLeft, type Racer } from './racer.ts';

/** The usual time to find a pair: a child's, an adult's, and a practised player's. */
const PACE_MS: Record<BotLevel, number> = { easy: 4200, normal: 2600, hard: 1600 };
const REACH_FOR_ITEM_MS = 600;
/** With this few pairs open among many tiles, a search is long enough to be worth some help. */
const FEW_PAIRS = 2;

export interface Plan {
  readonly move: RacerMove;
  readonly wait: number;
}

/** Like a person, it tends to see a near pair before a far one, and an item tile before either. */
function notice({ board, tiles }: Play, open: readonly [number, number][], random: Random): Pair {
  const effort = ([a, b]: [number, number]): number =>
    itemOfKind(board.cells[a]) ? 0 : distance(cellAt(board, a), cellAt(board, b));
  const [[first, second]] = [open[random(open.length)], open[random(open.length)]].sort(
    (a, b) => effort(a) - effort(b),
  );
  return [tiles.cells[first], tiles.cells[second]];
}

function wantsToUse(item: Item, racer: Racer, stuck: boolean, now: number): boolean {
  if (item === 'shield') return !racer.shielded;
  if (item === 'clock') return msLeft(racer, now) < 12_000 || racer.items.length === MOST_ITEMS;
  if (item === 'compass') return !racer.play.hint && (stuck || racer.items.length === MOST_ITEMS);
  return item !== 'shuffle' || stuck;
}

function moveFor(item: Item, tiles: Pair, target: number): RacerMove {
  if (isAttack(item)) return { type: 'attack', item, target };
  if (item === 'compass') return { type: 'hint', tiles, item: true };
  if (item === 'shuffle') return { type: 'shuffle', item: true };
  return item === 'bomb' ? { type: 'bomb', tile: tiles[0] } : { type: 'boost', item };
}

export function planMove(match: Match, seat: number, level: BotLevel, now: number, random: Random): Plan {
  const racer = match.racers[seat];
  const { play, cursedUntil, tilesLeft } = racer;
  const open = openPairs(play.board);
  const tiles = play.hint ?? notice(play, open, random);
  const stuck = open.length <= FEW_PAIRS && tilesLeft > 20;
  const [target] = opponentsOf(match, seat);
  const item = racer.items.find((each) =>
    isAttack(each) ? target !== undefined : wantsToUse(each, racer, stuck, now),
  );
  if (item) return { move: moveFor(item, tiles, target), wait: REACH_FOR_ITEM_MS };

  const search = play.hint ? 0.4 : (stuck ? 1.5 : 1) * Math.min(1.1, 0.5 + tilesLeft / 80);
  const hampered = (now < cursedUntil.fog ? 1.8 : 1) * (now < cursedUntil.mirror ? 1.25 : 1);
  // Now and then a pair is seen at a glance, which is what lets a bot parry.
  const luck = 0.25 + (random(100) + random(100)) / 132;
  const frozenFor = Math.max(0, cursedUntil.freeze - now);
  return {
    move: { type: 'take', tiles },
    wait: frozenFor + Math.round(PACE_MS[level] * search * hampered * luck),
  };
}
