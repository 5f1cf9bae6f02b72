// One player's board, clock and items. The page predicts with this, and the server judges with it.
import { countTiles } from '../../engine/board.ts';
import type { Board, Gravity } from '../../engine/types.ts';
import { type Play, type PlayAction, type PlayEvent, startPlay, stepPlay, type TileId } from '../play.ts';
import type { Progress, Step } from '../step.ts';
import type { MatchAction } from './actions.ts';
import { addObstacle, blast } from './board-items.ts';
import {
  type Attack,
  CLOCK_BONUS_MS,
  CURSE_MS,
  type Curse,
  type Item,
  itemOfKind,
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
  readonly item: Attack;
  readonly from: number;
  readonly at: number;
  readonly pairs: number;
}

export interface Racer {
  readonly dealt: Board;
  readonly play: Play;
  readonly status: 'in' | 'cleared' | 'out' | 'left';
  readonly tilesLeft: number;
  /** When `tilesLeft` last changed. */
  readonly reachedAt: number;
  readonly nextTile: TileId;
  /** That of the last move taken from this player's page. */
  readonly seq: number;
  readonly hints: number;
  readonly shuffles: number;
  /** When the player is put out, not counting an absence that still lasts. */
  readonly deadline: number;
  readonly awaySince: number | null;
  readonly awayLeft: number;
  readonly items: readonly Item[];
  readonly shielded: boolean;
  readonly incoming: readonly Incoming[];
  readonly cursedUntil: Readonly<Record<Curse, number>>;
}

export type RacerEvent =
  | PlayEvent
  | { readonly type: 'earned' | 'overflowed' | 'used'; readonly item: Item }
  | {
      readonly type: 'threatened' | 'parried' | 'blocked' | 'landed';
      readonly item: Attack;
      readonly from: number;
    }
  | { readonly type: 'out' | 'left' };

type RacerStep = Step<Racer, RacerEvent>;
type RacerProgress = Progress<Racer, RacerEvent>;

export function startRacer(dealt: Board, gravity: Gravity): Racer {
  return {
    dealt,
    play: startPlay(dealt, gravity),
    status: 'in',
    tilesLeft: countTiles(dealt),
    reachedAt: 0,
    nextTile: dealt.cells.length + 1,
    seq: 0,
    hints: 2,
    shuffles: 2,
    deadline: IDLE_MS,
    awaySince: null,
    awayLeft: AWAY_MS,
    items: [],
    shielded: false,
    incoming: [],
    cursedUntil: { mirror: 0, fog: 0, freeze: 0 },
  };
}

function excused({ awaySince, awayLeft }: Racer, now: number): number {
  return awaySince === null ? 0 : Math.min(now - awaySince, awayLeft);
}

/** What the player's clock shows. It stands still during a freeze, and for a while during an absence. */
export function msLeft(racer: Racer, now: number): number {
  return Math.max(0, racer.deadline + excused(racer, now) - Math.max(now, racer.cursedUntil.freeze));
}

export function timeOutAt(racer: Racer): number {
  return racer.deadline + excused(racer, Number.POSITIVE_INFINITY) + LAG_ALLOWANCE_MS;
}

export function canShuffle(racer: Racer, withItem: boolean): boolean {
  return racer.status === 'in' && (withItem ? racer.items.includes('shuffle') : racer.shuffles > 0);
}

/** Whether this attack would add tiles if it landed now. */
export function wouldObstruct({ shielded, incoming }: Racer, attack: number): boolean {
  return !shielded && incoming.some(({ id, item }) => id === attack && item === 'obstacle');
}

function recounted(racer: Racer, play: Play, change: number, at: number): Racer {
  const status = play.status === 'cleared' ? 'cleared' : 'in';
  return {
    ...racer,
    play,
    status,
    tilesLeft: racer.tilesLeft + change,
    reachedAt: change ? at : racer.reachedAt,
  };
}

function take(racer: Racer, action: Extract<PlayAction, { type: 'take' }>): RacerStep {
  const { at } = action;
  if (at < racer.cursedUntil.freeze) return { refused: 'frozen' };
  const step = stepPlay(racer.play, action);
  if ('refused' in step) return step;
  const events: RacerEvent[] = [...step.events];
  let { items } = racer;
  const item = events[0].type === 'taken' && itemOfKind(events[0].kind);
  if (item) events.push({ type: items.length < MOST_ITEMS ? 'earned' : 'overflowed', item });
  if (item && items.length < MOST_ITEMS) items = [...items, item];
  const incoming = racer.incoming.flatMap((attack) => {
    const pairs = attack.pairs + (at <= attack.at + WARNING_MS + LAG_ALLOWANCE_MS ? 1 : 0);
    if (pairs < PAIRS_TO_PARRY) return [{ ...attack, pairs }];
    events.push({ type: 'parried', item: attack.item, from: attack.from });
    return [];
  });
  // A pair never shortens a clock that the item has lengthened.
  const deadline = Math.max(racer.deadline, at + IDLE_MS);
  return {
    state: Object.assign(recounted(racer, step.state, -2, at), { items, incoming, deadline }),
    events,
  };
}

function onBoard(racer: Racer, action: PlayAction): RacerStep {
  const step = stepPlay(racer.play, action);
  return 'refused' in step ? step : { state: { ...racer, play: step.state }, events: step.events };
}

function spending(racer: Racer, item: Item, effect: (racer: Racer) => RacerStep): RacerStep {
  const slot = racer.items.indexOf(item);
  if (slot < 0) return { refused: 'no-item' };
  const step = effect({ ...racer, items: racer.items.toSpliced(slot, 1) });
  return 'refused' in step ? step : { state: step.state, events: [{ type: 'used', item }, ...step.events] };
}

function quietly(state: Racer): RacerProgress {
  return { state, events: [] };
}

function land(racer: Racer, { attack: id, added, at }: Extract<MatchAction, { type: 'land' }>): RacerStep {
  const attack = racer.incoming.find((each) => each.id === id);
  if (!attack) return { refused: 'not-allowed' };
  const { item, from } = attack;
  const struck = { ...racer, incoming: racer.incoming.filter((each) => each !== attack) };
  if (racer.shielded)
    return { state: { ...struck, shielded: false }, events: [{ type: 'blocked', item, from }] };
  const events = [{ type: 'landed', item, from }] as const;
  if (item === 'obstacle') {
    const play = addObstacle(racer.play, racer.dealt, added, racer.nextTile);
    if (!play) return { refused: 'not-allowed' };
    const count = 2 * added.length;
    return { state: { ...recounted(struck, play, count, at), nextTile: racer.nextTile + count }, events };
  }
  const until = at + CURSE_MS[item];
  const stopped = item === 'freeze' ? until - Math.max(at, racer.cursedUntil.freeze) : 0;
  const cursedUntil = { ...racer.cursedUntil, [item]: until };
  return { state: { ...struck, cursedUntil, deadline: racer.deadline + stopped }, events };
}

function comeBack(racer: Racer, at: number): RacerProgress {
  const gone = excused(racer, at);
  return quietly({
    ...racer,
    awaySince: null,
    awayLeft: racer.awayLeft - gone,
    deadline: racer.deadline + gone,
  });
}

export function stepRacer(racer: Racer, action: MatchAction): RacerStep {
  if (racer.status !== 'in') return { refused: 'over' };
  const { at } = action;
  switch (action.type) {
    case 'take':
      return take(racer, action);
    case 'hint':
      if (action.item) return spending(racer, 'compass', (paid) => onBoard(paid, action));
      return racer.hints > 0
        ? onBoard({ ...racer, hints: racer.hints - 1 }, action)
        : { refused: 'no-hints' };
    case 'shuffle':
      if (action.item) return spending(racer, 'shuffle', (paid) => onBoard(paid, action));
      if (racer.shuffles === 0) return { refused: 'no-shuffles' };
      return onBoard({ ...racer, shuffles: racer.shuffles - 1 }, action);
    case 'rescue':
      return onBoard(racer, { ...action, type: 'shuffle' });
    case 'bomb':
      return spending(racer, 'bomb', (paid) => {
        const step = blast(paid.play, action.tile);
        return 'refused' in step ? step : { state: recounted(paid, step.state, -2, at), events: step.events };
      });
    case 'boost':
      return spending(racer, action.item, (paid) =>
        quietly(
          action.item === 'clock'
            ? { ...paid, deadline: paid.deadline + CLOCK_BONUS_MS }
            : { ...paid, shielded: true },
        ),
      );
    case 'attack':
      return spending(racer, action.item, quietly);
    case 'land':
      return land(racer, action);
    case 'away':
      return racer.awaySince === null
        ? quietly({ ...racer, awaySince: Math.min(action.since, at) })
        : { refused: 'not-allowed' };
    case 'back':
      return racer.awaySince === null ? { refused: 'not-allowed' } : comeBack(racer, at);
    case 'leave':
      return { state: { ...racer, status: 'left', incoming: [] }, events: [{ type: 'left' }] };
    case 'time-out':
      if (at < timeOutAt(racer)) return { refused: 'not-allowed' };
      return { state: { ...racer, status: 'out', incoming: [] }, events: [{ type: 'out' }] };
  }
}
