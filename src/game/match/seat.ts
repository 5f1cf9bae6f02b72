// One player of a match, at their board. The page predicts with this, and the server judges with it.
import { type Random, shuffled } from '../../engine/random.ts';
import { type Play, type PlayAction, type PlayEvent, stepPlay } from '../play.ts';
import type { Step } from '../step.ts';
import { type AddedPair, indexOfTile, type Pair } from '../tiles.ts';
import { itemSpentBy, type MatchAction, type Player } from './actions.ts';
import type { FormatRule } from './formats.ts';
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

const IDLE_MS = 30_000;
export const MATCH_MS = 600_000;
/** Past this a board's misses are not counted, so that a record has a limit. */
const MOST_MISSES = 100;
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

/** What rivals at one board do not share. */
export type OwnPart = Pick<
  Play,
  'hints' | 'shuffles' | 'hint' | 'helped' | 'combo' | 'bestCombo' | 'lastPairAt'
>;

/** Their `deadline` does not count an absence that still lasts. */
export interface PlayerState extends Condition {
  readonly format: FormatRule;
  /** Which of the match's boards is theirs. */
  readonly board: number;
  readonly own: OwnPart | null;
  readonly side: number;
  readonly status: 'in' | 'cleared' | 'out' | 'left';
  readonly startedAt: number;
  readonly pairs: number;
  /** A deck's boards that they have cleared, and those still to come. */
  readonly behind: readonly Play[];
  readonly ahead: readonly Play[];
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
  readonly player: PlayerState;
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

/** What a player's clock holds when it is full. */
export function fullMs({ clock }: FormatRule, { rules }: Play): number {
  return { player: IDLE_MS, board: rules.timeMs, match: MATCH_MS }[clock];
}

export function startPlayer(
  { side, startedAt = 0 }: Player,
  format: FormatRule,
  board: number,
  [play, ...ahead]: readonly Play[],
): PlayerState {
  return {
    format,
    board,
    own: format.rankedBy === 'pairs' ? ownPartOf(play) : null,
    side,
    status: 'in',
    startedAt,
    pairs: 0,
    behind: [],
    ahead,
    reachedAt: startedAt,
    seq: 0,
    deadline: fullMs(format, play),
    awaySince: null,
    awayLeft: format.clock === 'player' ? AWAY_MS : 0,
    items: [],
    shielded: false,
    frozenUntil: 0,
    incoming: [],
    cursedUntil: {},
  };
}

export function ownPartOf({ hints, shuffles, hint, helped, combo, bestCombo, lastPairAt }: Play): OwnPart {
  return { hints, shuffles, hint, helped, combo, bestCombo, lastPairAt };
}

/** With no gravity, a hint stays good until one of its tiles goes. */
export function hintLeftOn(play: Play, hint: Pair | null): Pair | null {
  return hint?.every((tile) => indexOfTile(play, tile) >= 0) ? hint : null;
}

/** Every board of theirs, in order. */
export function playsOf({ player, play }: Seat): Play[] {
  return [...player.behind, play, ...player.ahead];
}

export function tilesToGo({ player, play }: Seat): number {
  return player.ahead.reduce((sum, { tilesLeft }) => sum + tilesLeft, play.tilesLeft);
}

function excused({ awaySince, awayLeft }: PlayerState, now: number): number {
  return awaySince === null ? 0 : Math.min(now - awaySince, awayLeft);
}

/** What the player's clock shows. It stands still during a freeze, and for a while during an absence. */
export function msLeft(player: PlayerState, now: number): number {
  return Math.max(0, player.deadline + excused(player, now) - Math.max(now, player.frozenUntil));
}

export function timeOutAt(player: PlayerState): number {
  return player.deadline + excused(player, Number.POSITIVE_INFINITY) + LAG_ALLOWANCE_MS;
}

export function cursesOn({ cursedUntil }: PlayerState, now: number): Item[] {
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
  change: Partial<PlayerState> | undefined,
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
  const { clock, sharedBoard } = player.format;
  // A pair never shortens a clock that an item has lengthened.
  const refilled = clock === 'player' ? at + IDLE_MS : clock === 'board' ? step.state.deadline : 0;
  const deadline = Math.max(player.deadline, refilled);
  const status = step.state.tilesLeft === 0 ? 'cleared' : 'in';
  const pairs = player.pairs + 1;
  const state: Seat = {
    play: sharedBoard ? { ...step.state, hint: hintLeftOn(step.state, play.hint) } : step.state,
    player: { ...player, status, pairs, reachedAt: at, items, incoming, deadline },
  };
  return { state: status === 'cleared' ? onToNextBoard(state) : state, events };
}

function onToNextBoard(cleared: Seat): Seat {
  const { player, play } = cleared;
  const [next, ...ahead] = player.ahead;
  if (!next) return cleared;
  return { play: next, player: { ...player, status: 'in', behind: [...player.behind, play], ahead } };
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
    case 'miss':
      return seat.play.misses.length < MOST_MISSES ? onBoard(seat, action) : { refused: 'not-allowed' };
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
    case 'stop':
      return (action.type === 'stop' ? player.format.waitsForAll : at >= timeOutAt(player))
        ? changed(seat, { status: 'out', incoming: [] }, { type: 'out' })
        : { refused: 'not-allowed' };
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
