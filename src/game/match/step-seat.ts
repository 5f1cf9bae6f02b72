// What each action does to one seat. A page predicts its own moves with this, and the referee judges them with it.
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
  MOST_ITEMS,
  PAIRS_TO_PARRY,
  WARNING_MS,
} from './items.ts';
import {
  excused,
  hintLeftOn,
  IDLE_MS,
  type Incoming,
  LAG_ALLOWANCE_MS,
  type PlayerState,
  type Seat,
  timeOutAt,
} from './seat.ts';

/** Misses on one board are no longer counted after this many, so that a record cannot grow for ever. */
const MOST_MISSES = 100;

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
type Take = Extract<MatchAction, { type: 'take' }>;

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

/**
 * What an item does to a player's condition. An item may use up what is left of their clock, but it cannot
 * put their deadline in the past, because the time-out that follows has to come after it in the record.
 */
function effectOf(item: Item, player: PlayerState, at: number): Partial<Condition> {
  const effect = ITEM_RULES[item].change?.(player, at) ?? {};
  const { deadline = player.deadline } = effect;
  return { ...effect, deadline: Math.max(Math.round(deadline), Math.min(player.deadline, at)) };
}

function changed({ player, play }: Seat, change: Partial<PlayerState>, ...events: SeatEvent[]): SeatStep {
  return { state: { play, player: { ...player, ...change } }, events };
}

/**
 * A board with a clock of its own refuses every move from its deadline on, but a match allows for lag. So a move
 * that arrives between the deadline and the time-out is played at the board's last moment.
 */
function stepBoard(play: Play, action: PlayAction): Step<Play, PlayEvent> {
  return stepPlay(play, action.at < play.deadline ? action : { ...action, at: play.deadline - 1 });
}

function onBoard({ player, play }: Seat, action: PlayAction, events: SeatEvent[] = []): SeatStep {
  const step = stepBoard(play, action);
  if ('refused' in step) return step;
  const { tilesLeft } = step.state;
  const status = tilesLeft === 0 ? 'cleared' : 'in';
  const moved =
    tilesLeft === play.tilesLeft ? player : ({ ...player, status, reachedAt: action.at } as const);
  return { state: { player: moved, play: step.state }, events: [...events, ...step.events] };
}

/**
 * Whether a pair counts towards parrying an attack. Only the target's page knows what its screen showed, so its word
 * is taken. The pairs of a bot, of a match in the page and of older records are judged by their time.
 */
function isInWarning({ at, warnings }: Take, attack: Incoming): boolean {
  return warnings?.includes(attack.id) ?? at <= attack.at + WARNING_MS + LAG_ALLOWANCE_MS;
}

function take({ player, play }: Seat, action: Take): SeatStep {
  const { at } = action;
  if (at < player.frozenUntil) return { refused: 'frozen' };
  const step = stepBoard(play, action);
  if ('refused' in step) return step;
  const events: SeatEvent[] = [...step.events];
  let { items } = player;
  const item = itemOfKind(play.kinds[action.tiles[0]]);
  if (item) events.push({ type: items.length < MOST_ITEMS ? 'earned' : 'overflowed', item });
  if (item && items.length < MOST_ITEMS) items = [...items, item];
  const incoming = player.incoming.flatMap((attack) => {
    const pairs = attack.pairs + Number(isInWarning(action, attack));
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
  // A replay finds a board by its time, so the next one begins when this one ended.
  return {
    play: { ...next, now: play.now },
    player: { ...player, status: 'in', behind: [...player.behind, play], ahead },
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
  const { curseMs = 0, addsPairs } = ITEM_RULES[item];
  const incoming = player.incoming.filter((each) => each !== attack);
  if (player.shielded) return changed(seat, { incoming, shielded: false }, { type: 'blocked', item, from });
  if (addsPairs && added.length === 0) return changed(seat, { incoming }, { type: 'wasted', item, from });
  const cursedUntil = { ...player.cursedUntil, [item]: at + curseMs };
  const struck = { play, player: { ...player, incoming, cursedUntil, ...effectOf(item, player, at) } };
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
      return changed(seat, effectOf(action.item, player, at));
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
