// Every way to play alone.

import type { SoloAction } from '../play.ts';
import type { RecordOf } from '../record.ts';
import {
  BOARD_MODES,
  type BoardModeName,
  type BoardOptions,
  type BoardRecord,
  boardModeOf,
} from './board.ts';
import { campaign } from './campaign.ts';
import { challenge } from './challenge.ts';
import { daily } from './daily.ts';
import { deck } from './deck.ts';
import { free } from './free.ts';
import { journey } from './journey.ts';
import type { Mode } from './mode.ts';
import { sprint } from './sprint.ts';

/** Records hold these names, so a name can never change. */
const MODES = {
  campaign,
  journey,
  deck,
  free,
  challenge,
  daily,
  sprint,
};

export type ModeName = keyof typeof MODES;
type OptionsOf<Name extends ModeName> = (typeof MODES)[Name] extends Mode<infer Options> ? Options : never;

export type SoloRecord<Name extends ModeName = ModeName> = {
  [Each in Name]: Each extends BoardModeName ? BoardRecord : RecordOf<Each, OptionsOf<Each>, SoloAction>;
}[Name];

type Heading = { readonly mode: SoloRecord['mode']; readonly options: object };

/** The values that a solo record's `mode` may have. */
export const RECORDED_MODES = [
  'board',
  ...Object.keys(MODES).filter((name) => !BOARD_MODES.includes(name as BoardModeName)),
] as SoloRecord['mode'][];

export function modeNameOf({ mode, options }: Heading): ModeName {
  return mode === 'board' ? boardModeOf(options as BoardOptions) : mode;
}

export function modeOf(heading: Heading): Mode {
  return MODES[modeNameOf(heading)];
}
