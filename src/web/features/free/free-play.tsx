import clockIcon from 'icon:ph/alarm-fill';
import playIcon from 'icon:ph/play-fill';
import type { VNode } from 'preact';
import type { Size } from '../../../content/shapes.ts';
import { portrait } from '../../board/view.ts';
import { GravityPicker, ShapePicker } from '../../options/board-options.tsx';
import { openNewGame, openSave } from '../../play/open-game.ts';
import { listHeadings } from '../../storage/saves.ts';
import { settings } from '../../storage/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Page } from '../../ui/page.tsx';
import { goUp } from '../../ui/route.ts';
import { Select } from '../../ui/select.tsx';
import { Switch } from '../../ui/switch.tsx';
import { changeSetup, dealFreeGame, freeSetup } from './setup.ts';
import { largestSize, playableSize, presetSizes, SMALLEST } from './sizes.ts';
import { TerrainPicker } from './terrain-picker.tsx';
import { t } from './words.ts';

function SizePicker(): VNode {
  const { rows, cols } = playableSize(freeSetup());
  const presets = presetSizes();
  const labels = portrait.value ? [t().columns, t().rows] : [t().rows, t().columns];
  const counts = (side: keyof Size): number[] =>
    Array.from({ length: largestSize()[side] - SMALLEST[side] + 1 }, (_, index) => SMALLEST[side] + index);
  return (
    <>
      <Choice
        label={t().size}
        options={[...presets.keys()]}
        value={presets.findIndex((size) => size.rows === rows && size.cols === cols)}
        nameOf={(index) => t().presets[index]}
        onChange={(index) => changeSetup(presets[index])}
      />
      <div class="row">
        <Select
          name="rows"
          label={labels[0]}
          options={counts('rows')}
          value={rows}
          nameOf={String}
          onChange={(value) => changeSetup({ rows: value })}
        />
        <Select
          name="cols"
          label={labels[1]}
          options={counts('cols').filter((value) => (value * rows) % 2 === 0)}
          value={cols}
          nameOf={String}
          onChange={(value) => changeSetup({ cols: value })}
        />
      </div>
    </>
  );
}

export function FreePlay(): VNode {
  const { shape, gravity, timed } = freeSetup();
  const saved = listHeadings().find(({ mode }) => mode === 'free');
  const footer = (
    <>
      {saved && (
        <Button look="large" action="continue-free" onClick={() => openSave(saved.id)}>
          {t().continue}
        </Button>
      )}
      <Button
        look="primary large"
        icon={playIcon}
        action="start-free"
        onClick={() => openNewGame(dealFreeGame())}
      >
        {t().start}
      </Button>
    </>
  );
  return (
    <Page title={t().freePlay} scene={2} onBack={goUp} footer={footer}>
      <section class="sheet">
        <ShapePicker
          upright={portrait.value}
          value={shape}
          onChange={(value) => changeSetup({ shape: value })}
        />
        <TerrainPicker />
        {!settings.value.calm && (
          <Switch
            name="timed"
            icon={clockIcon}
            label={t().withClock}
            on={timed}
            onChange={(on) => changeSetup({ timed: on })}
          />
        )}
      </section>
      {shape === 'rectangle' && (
        <section class="sheet">
          <SizePicker />
          <GravityPicker value={gravity} onChange={(value) => changeSetup({ gravity: value })} />
        </section>
      )}
    </Page>
  );
}
