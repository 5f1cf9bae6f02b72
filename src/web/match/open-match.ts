// The ways into a match that runs in the page. Each is a save, which the route `/<venue>/<id>` shows.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { MatchRecord, Venue } from '../../game/match/actions.ts';
import { leaveToOtherTab, mayBeginGame } from '../play/open-game.ts';
import { listMatchSaves, type MatchSave, readMatchSave } from '../storage/match-saves.ts';
import { randomId } from '../storage/random-id.ts';
import { replaceSave } from '../storage/saves.ts';
import { goTo, goUp } from '../ui/route.ts';
import { type LocalListener, LocalMatch } from './local-match.ts';

/** A match that takes the place of an unfinished one needs no more room, so it is never refused. */
export function openNewMatch(venue: Venue, record: MatchRecord, replacing?: LocalMatch): void {
  if (!replacing && !mayBeginGame()) return;
  replacing?.discard();
  const id = randomId();
  replaceSave(id, { ...record, venue }, Date.now());
  goTo(`/${venue}/${id}`);
}

/** The match that was played last at this venue and is not finished, unless it was left before `since`. */
export function unfinishedAt(venue: Venue, since = 0): MatchSave | undefined {
  return listMatchSaves().find(({ record, savedAt }) => record.venue === venue && savedAt >= since);
}

/**
 * Runs a saved match for as long as the component is shown. If there is none, as after a reload of a finished
 * one, it goes a screen up. `names` are for the players who have none in the record.
 */
export function useLocalMatch(
  id: string,
  names: readonly string[],
  onEnd: LocalListener['onEnd'],
): LocalMatch | undefined {
  const [match] = useState(() => {
    const record = readMatchSave(id)?.record;
    if (!record) return undefined;
    const players = record.players.map((player, seat) => ({ ...player, name: player.name || names[seat] }));
    return new LocalMatch(id, { ...record, players }, { onEnd, onTakenOver: leaveToOtherTab });
  });
  useLayoutEffect(() => (match ? () => match.stop() : goUp()), []);
  return match;
}
