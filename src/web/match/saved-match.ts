// A match's line in the list of saved games.
import { resumeMatch, seatsOf } from '../../game/match/match.ts';
import { tilesToGo } from '../../game/match/seat.ts';
import { rivalName } from '../rivals/words.ts';
import { readMatchSave } from '../storage/match-saves.ts';
import { goTo } from '../ui/route.ts';
import { t } from './words.ts';

export function describeMatch(id: string): string {
  const record = readMatchSave(id)?.record;
  if (!record?.venue) return '';
  const toGo = seatsOf(resumeMatch(record)).map(tilesToGo);
  const { bot } = record.players[1];
  return [t().venues[record.venue], bot && rivalName(bot), record.deck?.name, t().tilesEach(toGo.join(' : '))]
    .filter(Boolean)
    .join(' · ');
}

export function openSavedMatch(id: string): void {
  const venue = readMatchSave(id)?.record.venue;
  if (venue) goTo(`/${venue}/${id}`);
}
