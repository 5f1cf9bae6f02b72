// The ways in which a match can be played. Records hold these names.

export interface FormatRule {
  /** Everyone plays on one board, which has no gravity and no items. */
  readonly sharedBoard: boolean;
  /** Each player's own 30 s, the board's as in the campaign, or ten minutes for the match. */
  readonly clock: 'player' | 'board' | 'match';
  /** With `nothing`, all win or all lose, and they share the hints and shuffles. */
  readonly rankedBy: 'tiles' | 'pairs' | 'nothing';
  /** It goes on after the first has cleared, for as long as the host lets it. */
  readonly waitsForAll: boolean;
}

const FORMATS = {
  race: { sharedBoard: false, clock: 'player', rankedBy: 'tiles', waitsForAll: false },
  'everyone-finishes': { sharedBoard: false, clock: 'match', rankedBy: 'tiles', waitsForAll: true },
  together: { sharedBoard: true, clock: 'board', rankedBy: 'nothing', waitsForAll: false },
  grab: { sharedBoard: true, clock: 'match', rankedBy: 'pairs', waitsForAll: false },
} as const satisfies Record<string, FormatRule>;

export type Format = keyof typeof FORMATS;
export const FORMAT_IDS = Object.keys(FORMATS) as Format[];

/** For a match's options. Those from before there were formats name none. */
export function formatOf({ format = 'race' }: { readonly format?: Format }): FormatRule {
  return FORMATS[format];
}
