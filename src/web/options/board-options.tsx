// The choices of board that a room and free play share.
import anyIcon from 'icon:ph/dice-five-fill';
import moreIcon from 'icon:ph/dots-three-outline-fill';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { layoutOf, SHAPE_IDS, type ShapeChoice, type Size } from '../../content/shapes.ts';
import { layoutBoard } from '../../engine/board.ts';
import { GRAVITIES, type Gravity } from '../../engine/types.ts';
import { GravityArrows } from '../board/gravity-arrows.tsx';
import { MiniBoard } from '../board/mini-board.tsx';
import { seenGravity } from '../board/seen-gravity.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { t } from './option-words.ts';
import './board-options.css';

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

/** A rectangle of tiles. `largest` is the largest size on offer, which fills the picture. */
export function SizePicture({
  size,
  largest,
  upright,
}: {
  size: Size;
  largest: Size;
  upright?: boolean;
}): VNode {
  const fill = Math.sqrt(Math.max(size.rows, size.cols) / Math.max(largest.rows, largest.cols));
  return (
    <span class="size-picture" style={`--fill:${fill}`}>
      <MiniBoard board={layoutBoard(layoutOf('rectangle', size, upright).layout)} />
    </span>
  );
}

/** The usual shapes are in view, and the last of them gives way to one that was chosen from all the rest. */
export function ShapePicker({
  value,
  disabled,
  onChange,
  upright,
}: OptionProps<ShapeChoice> & { upright?: boolean }): VNode {
  const [open, setOpen] = useState(false);
  const { shapeLabel, shapes: names } = t();
  const inView: ShapeChoice[] = ['rectangle', 'random', 'heart'];
  inView.push(inView.includes(value) ? 'butterfly' : value);
  const choose = (shape: ShapeChoice): void => {
    setOpen(false);
    onChange(shape);
  };
  return (
    <>
      <Choice
        name="shape"
        look="pictures"
        label={shapeLabel}
        options={inView}
        value={value}
        disabled={disabled}
        nameOf={(shape) => (
          <>
            <Thumbnail upright={upright} shape={shape} />
            {names[shape]}
          </>
        )}
        onChange={onChange}
      >
        <Button action="choose-shape" onClick={() => setOpen(true)}>
          <span class="mini-board any">
            <Icon svg={moreIcon} />
          </span>
          {t().moreShapes}
        </Button>
      </Choice>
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
    <Choice
      name="gravity"
      look="pictures gravities"
      label={`${t().sliding} · ${seenGravity(props.value, turned).sentence}`}
      options={GRAVITIES}
      nameOf={(id) => <GravityArrows slides={seenGravity(id, turned).slides} />}
      labelOf={(id) => seenGravity(id, turned).sentence}
      {...props}
    />
  );
}
