import type { VNode } from 'preact';
import { SIZE_IDS, SIZES } from '../../content/sizes.ts';
import type { MatchOptions } from '../../game/match/actions.ts';
import { hasRoomForItems } from '../../game/match/deal.ts';
import { formatOf } from '../../game/match/formats.ts';
import { portrait } from '../board/view.ts';
import { GravityPicker, ShapePicker, SizePicture, shapeName } from '../options/board-options.tsx';
import { Choice } from '../ui/choice.tsx';
import { t } from './words.ts';

export interface Choosing {
  readonly options: MatchOptions;
  readonly disabled: boolean;
  readonly change: (changed: Partial<MatchOptions>) => void;
}

function sizeName(size: MatchOptions['size']): string {
  return `${SIZES[size].rows}×${SIZES[size].cols}`;
}

export function describeBoard({ shape, size }: MatchOptions): string {
  return shape === 'rectangle' ? sizeName(size) : shapeName(shape);
}

export function BoardPickers({ options, disabled, change }: Choosing): VNode {
  const rectangular = options.shape === 'rectangle';
  return (
    <>
      <ShapePicker value={options.shape} disabled={disabled} onChange={(shape) => change({ shape })} />
      {rectangular && (
        <Choice
          name="size"
          look="pictures"
          label={t().boardSize}
          options={SIZE_IDS.filter((size) => !options.items || hasRoomForItems(size))}
          value={options.size}
          nameOf={(size) => (
            <>
              <SizePicture size={SIZES[size]} largest={SIZES.expert} />
              {sizeName(size)}
            </>
          )}
          disabled={disabled}
          onChange={(size) => change({ size })}
        />
      )}
      {rectangular && !formatOf(options).sharedBoard && (
        <GravityPicker
          turned={portrait.value}
          value={options.gravity}
          disabled={disabled}
          onChange={(gravity) => change({ gravity })}
        />
      )}
    </>
  );
}
