// The ways in which a match can be played. Records hold these names.

export interface FormatRule {
  /** Everyone plays on one board, which has no gravity and no items. */
  readonly sharedBoard: boolean;
  /** Each `player` has 30 s for every pair, the `board` has a clock as in the campaign, or the `match` has ten minutes. */
  readonly clock: 'player' | 'board' | 'match' | 'none';
  /** With `nothing`, the players all win or all lose, and they share the hints and shuffles. */
  readonly rankedBy: 'tiles' | 'pairs' | 'nothing';
  /** The match goes on after the first player has finished, until all have or the host ends it. */
  readonly waitsForAll: boolean;
}

const FORMATS = {
  race: { sharedBoard: false, clock: 'player', rankedBy: 'tiles', waitsForAll: false },
  'everyone-finishes': { sharedBoard: false, clock: 'match', rankedBy: 'tiles', waitsForAll: true },
  together: { sharedBoard: true, clock: 'board', rankedBy: 'nothing', waitsForAll: false },
  grab: { sharedBoard: true, clock: 'match', rankedBy: 'pairs', waitsForAll: false },
  'untimed-race': { sharedBoard: false, clock: 'none', rankedBy: 'tiles', waitsForAll: false },
} as const satisfies Record<string, FormatRule>;

export type Format = keyof typeof FORMATS;
export const FORMAT_IDS = Object.keys(FORMATS) as Format[];
/** A room has to end even if its players walk away, so it offers only the formats that have a clock. */
export const ROOM_FORMATS = FORMAT_IDS.filter((format) => FORMATS[format].clock !== 'none');

/** The first release's records name no format, since every match was a race. */
export function formatOf({ format = 'race' }: { readonly format?: Format }): FormatRule {
  return FORMATS[format];
}
