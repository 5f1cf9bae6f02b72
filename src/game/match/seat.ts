// One player of a match, at their board. The page predicts with this, and the server judges with it.
import { type Random, shuffled } from '../../engine/random.ts';
import { type Play, type PlayAction, type PlayEvent, stepPlay } from '../play.ts';
import type { Step } from '../step.ts';
import type { AddedPair } from '../tiles.ts';
import { itemSpentBy, type MatchAction } from './actions.ts';
import {
  type Condition,
  ITEM_RULES,
  type Item,
  itemOfKind,
  itemsUsedBy,
  MOST_ITEMS,
  PAIRS_TO_PARRY,
  WARNING_MS,
} from './items.ts';

export const IDLE_MS = 30_000;
const AWAY_MS = 30_000;
/** What a move may spend on its way to the server, and still count as in time. */
const LAG_ALLOWANCE_MS = 500;

export interface Incoming {
  readonly id: number;
  readonly item: Item;
  readonly from: number;
  readonly at: number;
  readonly pairs: number;
}

/** Their `deadline` does not count an absence that still lasts. */
export interface MatchPlayer extends Condition {
  /** Which of the match's boards is theirs. */
  readonly board: number;
  readonly side: number;
  readonly status: 'in' | 'cleared' | 'out' | 'left';
  /** When they last changed how many tiles are left. */
  readonly reachedAt: number;
  /** That of the last move taken from this player's page. */
  readonly seq: number;
  readonly awaySince: number | null;
  readonly awayLeft: number;
  readonly items: readonly Item[];
  readonly incoming: readonly Incoming[];
  readonly cursedUntil: Readonly<Partial<Record<Item, number>>>;
}

export interface Seat {
  readonly player: MatchPlayer;
  readonly play: Play;
}

export type SeatEvent =
  | PlayEvent
  | { readonly type: 'earned' | 'overflowed' | 'used'; readonly item: Item }
  /** `wasted` is an attack that adds tiles, on a board with no room for any. */
  | {
      readonly type: 'threatened' | 'parried' | 'blocked' | 'landed' | 'wasted';
      readonly item: Item;
      readonly from: number;
    }
  | { readonly type: 'out' | 'left' };

type SeatStep = Step<Seat, SeatEvent>;

export function startPlayer(board: number, side: number): MatchPlayer {
  return {
    board,
    side,
    status: 'in',
    reachedAt: 0,
    seq: 0,
    deadline: IDLE_MS,
    awaySince: null,
    awayLeft: AWAY_MS,
    items: [],
    shielded: false,
    frozenUntil: 0,
    incoming: [],
    cursedUntil: {},
  };
}

function excused({ awaySince, awayLeft }: MatchPlayer, now: number): number {
  return awaySince === null ? 0 : Math.min(now - awaySince, awayLeft);
}

/** What the player's clock shows. It stands still during a freeze, and for a while during an absence. */
export function msLeft(player: MatchPlayer, now: number): number {
  return Math.max(0, player.deadline + excused(player, now) - Math.max(now, player.frozenUntil));
}

export function timeOutAt(player: MatchPlayer): number {
  return player.deadline + excused(player, Number.POSITIVE_INFINITY) + LAG_ALLOWANCE_MS;
}

export function cursesOn({ cursedUntil }: MatchPlayer, now: number): Item[] {
  return itemsUsedBy('attack').filter((item) => now < (cursedUntil[item] ?? 0));
}

export function canShuffle({ player, play }: Seat, withItem = false): boolean {
  return player.status === 'in' && (withItem ? player.items.includes('shuffle') : play.shuffles > 0);
}

function emptiedCells({ board, dealt }: Play): number[] {
  return [...board.cells.keys()].filter((index) => dealt.cells[index] && !board.cells[index]);
}

function plainKinds({ dealt }: Play): number[] {
  return dealt.cells.filter((kind) => kind && !itemOfKind(kind));
}

/** How many pairs an attack would add if it landed now. */
export function pairsAddedBy({ player, play }: Seat, attack: number): number {
  const item = player.incoming.find(({ id }) => id === attack)?.item;
  const most = item && !player.shielded ? ITEM_RULES[item].addsPairs : 0;
  return most ? Math.min(most, emptiedCells(play).length >> 1) : 0;
}

export function chooseObstacle(seat: Seat, attack: number, random: Random): AddedPair[] {
  const [cells, kinds] = [shuffled(emptiedCells(seat.play), random), plainKinds(seat.play)];
  const pairFor = (_: unknown, pair: number): AddedPair => [
    kinds[random(kinds.length)],
    cells[2 * pair],
    cells[2 * pair + 1],
  ];
  return Array.from({ length: pairsAddedBy(seat, attack) }, pairFor);
}

function changed(
  { player, play }: Seat,
  change: Partial<MatchPlayer> | undefined,
  ...events: SeatEvent[]
): SeatStep {
  return { state: { play, player: { ...player, ...change } }, events };
}

function onBoard({ player, play }: Seat, action: PlayAction, events: SeatEvent[] = []): SeatStep {
  const step = stepPlay(play, action);
  if ('refused' in step) return step;
  const { tilesLeft } = step.state;
  const status = tilesLeft === 0 ? 'cleared' : 'in';
  const moved =
    tilesLeft === play.tilesLeft ? player : ({ ...player, status, reachedAt: action.at } as const);
  return { state: { player: moved, play: step.state }, events: [...events, ...step.events] };
}

function take({ player, play }: Seat, action: Extract<PlayAction, { type: 'take' }>): SeatStep {
  const { at } = action;
  if (at < player.frozenUntil) return { refused: 'frozen' };
  const step = stepPlay(play, action);
  if ('refused' in step) return step;
  const events: SeatEvent[] = [...step.events];
  let { items } = player;
  const item = itemOfKind(play.kinds[action.tiles[0]]);
  if (item) events.push({ type: items.length < MOST_ITEMS ? 'earned' : 'overflowed', item });
  if (item && items.length < MOST_ITEMS) items = [...items, item];
  const incoming = player.incoming.flatMap((attack) => {
    const pairs = attack.pairs + (at <= attack.at + WARNING_MS + LAG_ALLOWANCE_MS ? 1 : 0);
    if (pairs < PAIRS_TO_PARRY) return [{ ...attack, pairs }];
    events.push({ type: 'parried', item: attack.item, from: attack.from });
    return [];
  });
  // A pair never shortens a clock that an item has lengthened.
  const deadline = Math.max(player.deadline, at + IDLE_MS);
  const status = step.state.tilesLeft === 0 ? 'cleared' : 'in';
  return {
    state: { play: step.state, player: { ...player, status, reachedAt: at, items, incoming, deadline } },
    events,
  };
}

function land(seat: Seat, { attack: id, added, at }: Extract<MatchAction, { type: 'land' }>): SeatStep {
  const { player, play } = seat;
  const attack = player.incoming.find((each) => each.id === id);
  const fits = ([kind, ...cells]: AddedPair): boolean =>
    plainKinds(play).includes(kind) && cells.every((index) => play.dealt.cells[index]);
  if (!attack || added.length !== pairsAddedBy(seat, id) || !added.every(fits))
    return { refused: 'not-allowed' };
  const { item, from } = attack;
  const { change, curseMs = 0, addsPairs } = ITEM_RULES[item];
  const incoming = player.incoming.filter((each) => each !== attack);
  if (player.shielded) return changed(seat, { incoming, shielded: false }, { type: 'blocked', item, from });
  if (addsPairs && added.length === 0) return changed(seat, { incoming }, { type: 'wasted', item, from });
  const cursedUntil = { ...player.cursedUntil, [item]: at + curseMs };
  const struck = { play, player: { ...player, incoming, cursedUntil, ...change?.(player, at) } };
  const landed = { type: 'landed', item, from } as const;
  return addsPairs
    ? onBoard(struck, { type: 'obstacle', at, added }, [landed])
    : { state: struck, events: [landed] };
}

function act(seat: Seat, action: MatchAction): SeatStep {
  const { player } = seat;
  const { at } = action;
  const gone = excused(player, at);
  switch (action.type) {
    case 'take':
      return take(seat, action);
    case 'hint':
    case 'shuffle':
    case 'bomb':
      return onBoard(seat, action);
    case 'rescue':
      return onBoard(seat, { ...action, type: 'shuffle', item: true });
    case 'boost':
      return changed(seat, ITEM_RULES[action.item].change?.(player, at));
    case 'attack':
      return changed(seat, {});
    case 'land':
      return land(seat, action);
    case 'away':
      return player.awaySince === null
        ? changed(seat, { awaySince: Math.min(action.since, at) })
        : { refused: 'not-allowed' };
    case 'back':
      if (player.awaySince === null) return { refused: 'not-allowed' };
      return changed(seat, {
        awaySince: null,
        awayLeft: player.awayLeft - gone,
        deadline: player.deadline + gone,
      });
    case 'leave':
      return changed(seat, { status: 'left', incoming: [] }, { type: 'left' });
    case 'time-out':
      return at < timeOutAt(player)
        ? { refused: 'not-allowed' }
        : changed(seat, { status: 'out', incoming: [] }, { type: 'out' });
  }
}

export function stepSeat(seat: Seat, action: MatchAction): SeatStep {
  const { player, play } = seat;
  if (player.status !== 'in') return { refused: 'over' };
  const item = itemSpentBy(action);
  if (!item) return act(seat, action);
  const slot = player.items.indexOf(item);
  if (slot < 0) return { refused: 'no-item' };
  const step = act(
    { play, player: { ...player, items: player.items.filter((_, index) => index !== slot) } },
    action,
  );
  return 'refused' in step ? step : { state: step.state, events: [{ type: 'used', item }, ...step.events] };
}
