import { dealLadderRace } from '../../../game/ladder.ts';
import type { RivalId } from '../../../game/match/rivals.ts';
import { portrait } from '../../board/view.ts';
import type { LocalMatch } from '../../match/local-match.ts';
import { openNewMatch } from '../../match/open-match.ts';
import { currentMember } from '../../storage/family.ts';
import { listMatchSaves, type MatchSave } from '../../storage/match-saves.ts';
import { randomId } from '../../storage/random-id.ts';
import { goTo } from '../../ui/route.ts';

export function unfinishedRace(rival: RivalId): MatchSave | undefined {
  return listMatchSaves().find(({ record }) => record.venue === 'rivals' && record.players[1].bot === rival);
}

export function startRace(rival: RivalId, replacing?: LocalMatch): void {
  const record = dealLadderRace(rival, currentMember().avatar, portrait.value, randomId());
  openNewMatch('rivals', record, replacing);
}

/** Goes on with the race against this rival that was left unfinished, or else starts one. */
export function meet(rival: RivalId): void {
  const unfinished = unfinishedRace(rival);
  if (unfinished) goTo(`/rivals/${unfinished.id}`);
  else startRace(rival);
}
