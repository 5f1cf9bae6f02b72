import clockIcon from 'icon:ph/alarm-fill';
import playIcon from 'icon:ph/play-fill';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { boardToRows } from '../../../engine/board.ts';
import type { Gravity } from '../../../engine/types.ts';
import { dealShape } from '../../../game/dealing.ts';
import { boardRecord } from '../../../game/record.ts';
import { chooseShape, rectangle, type ShapeChoice, shapeOf } from '../../../game/shapes.ts';
import { isTurned } from '../../board/view.ts';
import { GravityPicker, ShapePicker } from '../../play/board-options.tsx';
import { randomId } from '../../storage/random-id.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Page } from '../../ui/page.tsx';
import { goTo } from '../../ui/route.ts';
import { Select } from '../../ui/select.tsx';
import { Switch } from '../../ui/switch.tsx';
import { FreeGame, type FreeStart } from './free-game.tsx';
import { savedIn } from './saved-boards.ts';
import { largestSize, playableSize, presetSizes, type Size, SMALLEST } from './sizes.ts';
import { t } from './words.ts';

interface Choices extends Size {
  readonly shape: ShapeChoice;
  readonly gravity: Gravity;
  readonly timed: boolean;
}

const choices = signal<Choices>({ rows: 6, cols: 8, shape: 'rectangle', gravity: 'none', timed: false });

function change(changed: Partial<Choices>): void {
  choices.value = { ...choices.value, ...changed };
}

function deal(chosen: Choices): FreeStart {
  const shape = chooseShape(chosen.shape, randomId());
  const { rows, cols } = playableSize(chosen);
  const gravity = shape === 'rectangle' ? chosen.gravity : 'none';
  const board = boardToRows(
    dealShape(shape === 'rectangle' ? rectangle(rows, cols) : shapeOf(shape), gravity, randomId()),
  );
  return { timed: chosen.timed, record: boardRecord(gravity, { board, actions: [], elapsed: 0 }) };
}

function SizePicker(): VNode {
  const { rows, cols } = playableSize(choices.value);
  const presets = presetSizes();
  const labels = isTurned({ rows, cols }, false) ? [t().columns, t().rows] : [t().rows, t().columns];
  const counts = (side: keyof Size): number[] =>
    Array.from({ length: largestSize()[side] - SMALLEST[side] + 1 }, (_, index) => SMALLEST[side] + index);
  return (
    <>
      <Choice
        label={t().size}
        options={[...presets.keys()]}
        value={presets.findIndex((size) => size.rows === rows && size.cols === cols)}
        nameOf={(index) => t().presets[index]}
        onChange={(index) => change(presets[index])}
      />
      <div class="row">
        <Select
          name="rows"
          label={labels[0]}
          options={counts('rows')}
          value={rows}
          nameOf={String}
          onChange={(value) => change({ rows: value })}
        />
        <Select
          name="cols"
          label={labels[1]}
          options={counts('cols').filter((value) => (value * rows) % 2 === 0)}
          value={cols}
          nameOf={String}
          onChange={(value) => change({ cols: value })}
        />
      </div>
    </>
  );
}

export function FreePlay(): VNode {
  const [started, setStarted] = useState<FreeStart | null>(null);
  const [asking, setAsking] = useState(false);
  const start = (): void => {
    setAsking(false);
    setStarted(deal(choices.value));
  };
  if (started) return <FreeGame {...started} slot="free" onLeave={() => setStarted(null)} />;
  const { shape, gravity, timed } = choices.value;
  const saved = savedIn('free');
  const footer = (
    <>
      {saved && (
        <Button look="large" action="continue-free" onClick={() => setStarted(saved)}>
          {t().continue}
        </Button>
      )}
      <Button
        look="primary large"
        icon={playIcon}
        action="start-free"
        onClick={saved?.record.logs[0].actions.length ? () => setAsking(true) : start}
      >
        {t().start}
      </Button>
    </>
  );
  return (
    <Page title={t().freePlay} scene={2} onBack={() => goTo('/', true)} footer={footer}>
      <section class="sheet">
        <ShapePicker value={shape} onChange={(value) => change({ shape: value })} />
        <Switch
          name="timed"
          icon={clockIcon}
          label={t().withClock}
          on={timed}
          onChange={(on) => change({ timed: on })}
        />
      </section>
      {shape === 'rectangle' && (
        <section class="sheet">
          <SizePicker />
          <GravityPicker value={gravity} onChange={(value) => change({ gravity: value })} />
        </section>
      )}
      {asking && (
        <Confirm
          title={t().newBoard}
          text={t().replaceWarning}
          yes={t().start}
          onYes={start}
          onNo={() => setAsking(false)}
        />
      )}
    </Page>
  );
}
