// The choices of board that a room and free play share.
import moreIcon from 'icon:ph/caret-right-bold';
import anyIcon from 'icon:ph/dice-five-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GRAVITIES, type Gravity } from '../../engine/types.ts';
import { rectangle, SHAPE_IDS, type ShapeChoice, shapeOf } from '../../game/shapes.ts';
import { MiniBoard } from '../board/mini-board.tsx';
import { seenGravity } from '../board/seen-gravity.ts';
import { portrait } from '../board/view.ts';
import { shapeWords } from '../i18n/shapes.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { Select } from '../ui/select.tsx';

interface OptionProps<T> {
  readonly value: T;
  readonly disabled?: boolean;
  readonly onChange: (value: T) => void;
}

function Thumbnail({ shape }: { shape: ShapeChoice }): VNode {
  if (shape !== 'random')
    return <MiniBoard board={shape === 'rectangle' ? rectangle(7, 12) : shapeOf(shape)} />;
  return (
    <span class="mini-board any">
      <Icon svg={anyIcon} />
    </span>
  );
}

export function ShapePicker({ value, disabled, onChange }: OptionProps<ShapeChoice>): VNode {
  const [open, setOpen] = useState(false);
  const { map, names } = shapeWords();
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
        <Thumbnail shape={value} />
        <span>
          <small>{map}</small>
          {names[value]}
        </span>
        {!disabled && <Icon svg={moreIcon} />}
      </Button>
      {open && (
        <Dialog title={map} look="wide" onClose={() => setOpen(false)}>
          <div class="shapes">
            {(['rectangle', 'random', ...SHAPE_IDS] as const).map((shape) => (
              <Button
                key={shape}
                look={shape === value ? 'gold' : ''}
                action={`shape-${shape}`}
                pressed={shape === value}
                onClick={() => choose(shape)}
              >
                <Thumbnail shape={shape} />
                {names[shape]}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function GravityPicker(props: OptionProps<Gravity>): VNode {
  return (
    <Select
      name="gravity"
      label={shapeWords().sliding}
      options={GRAVITIES}
      nameOf={(id) => seenGravity(id, portrait.value).sentence}
      {...props}
    />
  );
}
