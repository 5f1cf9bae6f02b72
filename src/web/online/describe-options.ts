import type { MatchOptions } from '../../game/match/actions.ts';
import { describeBoard } from '../match/board-pickers.tsx';
import { wayOf } from '../match/ways.tsx';
import { t } from './words.ts';

/** Names a match's game in one line, such as "Grab · 7×12 · Teams". */
export function describeOptions(options: MatchOptions): string {
  return [t().ways[wayOf(options)], describeBoard(options), options.teams && t().teams]
    .filter(Boolean)
    .join(' · ');
}
