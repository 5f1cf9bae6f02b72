import type { Play } from '../play.ts';
import { indexOfTile, type Pair } from '../tiles.ts';
import type { MatchOptions, Player } from './actions.ts';
import { type FormatRule, formatOf } from './formats.ts';
import { type Condition, type Item, itemsUsedBy } from './items.ts';

/** In a race, a player who takes no pair for this long is out. */
export const IDLE_MS = 30_000;
export const MATCH_MS = 600_000;
/** In a race, a player's clock waits this long in all for them to reconnect. */
const AWAY_MS = 30_000;
/** A move may take this long to reach the server and still count as made in time. */
export const LAG_ALLOWANCE_MS = 500;

/** An attack that has been announced and has not yet landed. */
export interface Incoming {
  /** The index of the attack among the match's actions. */
  readonly id: number;
  readonly item: Item;
  readonly from: number;
  readonly at: number;
  /** How many pairs its target has taken towards parrying it. */
  readonly pairs: number;
}

/** The parts of a Play that each player keeps for themselves when they all play on one board. */
export type OwnPart = Pick<
  Play,
  'hints' | 'shuffles' | 'hint' | 'helped' | 'combo' | 'bestCombo' | 'streak' | 'longestStreak' | 'lastPairAt'
>;

/** While a player is away their `deadline` stays as it was. The time is added to it when they come back. */
export interface PlayerState extends Condition {
  readonly format: FormatRule;
  /** Which of the match's boards is theirs. */
  readonly board: number;
  readonly own: OwnPart | null;
  readonly side: number;
  /** The player is ranked by the pairs of their whole side, and not by their own. */
  readonly teamTotals: boolean;
  readonly status: 'in' | 'cleared' | 'out' | 'left';
  readonly startedAt: number;
  readonly pairs: number;
  /** A deck's boards that they have cleared, and those still to come. */
  readonly behind: readonly Play[];
  readonly ahead: readonly Play[];
  /** When they last changed how many tiles are left. */
  readonly reachedAt: number;
  /** The sequence number of the last move that the referee took from this player's page. */
  readonly seq: number;
  readonly awaySince: number | null;
  /** How many more milliseconds of absence will be excused. */
  readonly awayLeft: number;
  readonly items: readonly Item[];
  readonly incoming: readonly Incoming[];
  readonly cursedUntil: Readonly<Partial<Record<Item, number>>>;
}

export interface Seat {
  readonly player: PlayerState;
  readonly play: Play;
}

/** The time on a player's clock when it is full. */
export function fullMs({ clock }: FormatRule, { rules }: Play): number {
  return { player: IDLE_MS, board: rules.timeMs, match: MATCH_MS, none: Number.POSITIVE_INFINITY }[clock];
}

export function startPlayer(
  { side, startedAt = 0 }: Player,
  options: MatchOptions,
  board: number,
  [play, ...ahead]: readonly Play[],
): PlayerState {
  const format = formatOf(options);
  return {
    format,
    board,
    own: format.rankedBy === 'pairs' ? ownPartOf(play) : null,
    side,
    teamTotals: options.teamTotals ?? false,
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

export function ownPartOf(play: Play): OwnPart {
  const { hints, shuffles, hint, helped, combo, bestCombo, streak, longestStreak, lastPairAt } = play;
  return { hints, shuffles, hint, helped, combo, bestCombo, streak, longestStreak, lastPairAt };
}

/** A shared board has no gravity, so a hint on it stays true until one of its two tiles is taken. */
export function hintLeftOn(play: Play, hint: Pair | null): Pair | null {
  return hint?.every((tile) => indexOfTile(play, tile) >= 0) ? hint : null;
}

/** All of a player's boards in order. Only a deck has more than one. */
export function playsOf({ player, play }: Seat): Play[] {
  return [...player.behind, play, ...player.ahead];
}

export function tilesToGo({ player, play }: Seat): number {
  return player.ahead.reduce((sum, { tilesLeft }) => sum + tilesLeft, play.tilesLeft);
}

/** How much of the player's present absence is not counted against their clock. */
export function excused({ awaySince, awayLeft }: PlayerState, now: number): number {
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
