// Every way to play alone, by the `mode` that its records carry.
import type { WrittenBoard } from '../../content/level.ts';
import type { SoloAction } from '../play.ts';
import type { RecordOf } from '../record.ts';
import { oneBoard } from './board.ts';
import { campaign } from './campaign.ts';
import { deck } from './deck.ts';
import { journey } from './journey.ts';

const MODES = { campaign, journey, deck, board: oneBoard };

type Modes = typeof MODES;
export type OptionsByMode = { [Name in keyof Modes]: Parameters<Modes[Name]>[0] };
export type SoloMode = ReturnType<Modes[keyof Modes]>;
export type SoloRecord<Name extends keyof Modes = keyof Modes> = {
  [Each in Name]: RecordOf<Each, OptionsByMode[Each], SoloAction>;
}[Name];

export function modeOf({ mode, options, logs }: SoloRecord): SoloMode {
  return (MODES[mode] as (chosen: typeof options, first: WrittenBoard) => SoloMode)(options, logs[0]);
}
