/** Why a reducer would not take an action. */
export type Refusal =
  | 'over'
  | 'out-of-order'
  | 'no-link'
  | 'bad-shuffle'
  | 'no-hints'
  | 'no-shuffles'
  | 'no-item'
  | 'frozen'
  | 'not-allowed';

/** What every reducer returns: the next state and what happened, or a refusal that changes nothing. */
export type Step<State, Event> =
  { readonly state: State; readonly events: readonly Event[] } | { readonly refused: Refusal };

/** A copy of a list with one entry changed. */
export function replaced<T>(list: readonly T[], index: number, entry: T): T[] {
  const copy = list.slice();
  copy[index] = entry;
  return copy;
}
