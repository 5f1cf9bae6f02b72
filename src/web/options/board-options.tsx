// The choices of board that a room and free play share.
import moreIcon from 'icon:ph/caret-right-bold';
import anyIcon from 'icon:ph/dice-five-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { layoutOf, SHAPE_IDS, type ShapeChoice } from '../../content/shapes.ts';
import { layoutBoard } from '../../engine/board.ts';
import { GRAVITIES, type Gravity } from '../../engine/types.ts';
import { MiniBoard } from '../board/mini-board.tsx';
import { seenGravity } from '../board/seen-gravity.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { Select } from '../ui/select.tsx';
import { t } from './option-words.ts';

interface OptionProps<T> {
  readonly value: T;
  readonly disabled?: boolean;
  readonly onChange: (value: T) => void;
}

export function shapeName(shape: ShapeChoice): string {
  return t().shapes[shape];
}

function Thumbnail({ shape, upright }: { shape: ShapeChoice; upright?: boolean }): VNode {
  if (shape !== 'random')
    return <MiniBoard board={layoutBoard(layoutOf(shape, { rows: 7, cols: 12 }, upright).layout)} />;
  return (
    <span class="mini-board any">
      <Icon svg={anyIcon} />
    </span>
  );
}

export function ShapePicker({
  value,
  disabled,
  onChange,
  upright,
}: OptionProps<ShapeChoice> & { upright?: boolean }): VNode {
  const [open, setOpen] = useState(false);
  const { shapeLabel, shapes: names } = t();
  const choose = (shape: ShapeChoice): void => {
    setOpen(false);
    onChange(shape);
  };
  return (
    <>
      <Button
        look="shape-button captioned"
        action="choose-shape"
        disabled={disabled}
        onClick={() => setOpen(true)}
      >
        <Thumbnail upright={upright} shape={value} />
        <span>
          <small>{shapeLabel}</small>
          {names[value]}
        </span>
        {!disabled && <Icon svg={moreIcon} />}
      </Button>
      {open && (
        <Dialog title={shapeLabel} look="wide" onClose={() => setOpen(false)}>
          <div class="shapes">
            {(['rectangle', 'random', ...SHAPE_IDS] as const).map((shape) => (
              <Button
                key={shape}
                look={shape === value ? 'gold' : ''}
                action={`shape-${shape}`}
                pressed={shape === value}
                onClick={() => choose(shape)}
              >
                <Thumbnail upright={upright} shape={shape} />
                {names[shape]}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** `turned` says that the board will be shown turned, and the words follow. */
export function GravityPicker({
  turned = false,
  ...props
}: OptionProps<Gravity> & { turned?: boolean }): VNode {
  return (
    <Select
      name="gravity"
      label={t().sliding}
      options={GRAVITIES}
      nameOf={(id) => seenGravity(id, turned).sentence}
      {...props}
    />
  );
}
