import clockIcon from 'icon:ph/alarm-fill';
import fewerIcon from 'icon:ph/minus-bold';
import playIcon from 'icon:ph/play-fill';
import moreIcon from 'icon:ph/plus-bold';
import type { VNode } from 'preact';
import type { Size } from '../../../content/shapes.ts';
import { seenGravity } from '../../board/seen-gravity.ts';
import { portrait } from '../../board/view.ts';
import { GravityPicker, ShapePicker, SizePicture } from '../../options/board-options.tsx';
import { openNewGame, openSave } from '../../play/open-game.ts';
import { listHeadings } from '../../storage/saves.ts';
import { settings } from '../../storage/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Page } from '../../ui/page.tsx';
import { goUp } from '../../ui/route.ts';
import { Switch } from '../../ui/switch.tsx';
import { changeSetup, dealFreeGame, freeSetup } from './setup.ts';
import { largestSize, playableSize, presetSizes, SMALLEST } from './sizes.ts';
import { TerrainPicker } from './terrain-picker.tsx';
import { t } from './words.ts';
import './free.css';

function SizePicker(): VNode {
  const { rows, cols } = playableSize(freeSetup());
  const presets = presetSizes();
  return (
    <Choice
      name="size"
      look="pictures"
      label={t().size}
      options={[...presets.keys()]}
      value={presets.findIndex((size) => size.rows === rows && size.cols === cols)}
      nameOf={(index) => (
        <>
          <SizePicture size={presets[index]} largest={largestSize()} upright={portrait.value} />
          {t().presets[index]}
        </>
      )}
      onChange={(index) => changeSetup(presets[index])}
    />
  );
}

/** Lengthens or shortens one side of the board. */
function SideStepper({ side, label }: { side: keyof Size; label: string }): VNode {
  const size = playableSize(freeSetup());
  // A board has an even number of cells, so beside an odd number of rows the columns go in twos.
  const step = side === 'cols' && size.rows % 2 === 1 ? 2 : 1;
  const stepper = (way: 'fewer' | 'more', icon: string, length: number): VNode => (
    <Button
      look="small"
      icon={icon}
      action={`${way}-${side}`}
      label={`${label}: ${t()[way]}`}
      repeats
      disabled={length < SMALLEST[side] || length > largestSize()[side]}
      onClick={() => changeSetup({ [side]: length })}
    />
  );
  return (
    <div class="stepper">
      <span class="aside">{label}</span>
      {stepper('fewer', fewerIcon, size[side] - step)}
      <output>{size[side]}</output>
      {stepper('more', moreIcon, size[side] + step)}
    </div>
  );
}

/** The options that few players change. While they are folded away, their line says which of them are on. */
function RareOptions(): VNode | null {
  const { shape, gravity, timed } = freeSetup();
  const [isRectangle, offersClock] = [shape === 'rectangle', !settings.value.calm];
  if (!isRectangle && !offersClock) return null;
  const chosen = [
    isRectangle && gravity !== 'none' && seenGravity(gravity, false).name,
    offersClock && timed && t().withClock,
  ];
  return (
    <details class="folded">
      <summary data-action="more-options">
        {t().moreOptions}
        <small>{chosen.filter(Boolean).join(' · ')}</small>
      </summary>
      <div class="column">
        {isRectangle && (
          <>
            <GravityPicker value={gravity} onChange={(value) => changeSetup({ gravity: value })} />
            <div class="row">
              <SideStepper side="rows" label={portrait.value ? t().columns : t().rows} />
              <SideStepper side="cols" label={portrait.value ? t().rows : t().columns} />
            </div>
          </>
        )}
        {offersClock && (
          <Switch
            name="timed"
            icon={clockIcon}
            label={t().withClock}
            on={timed}
            onChange={(on) => changeSetup({ timed: on })}
          />
        )}
      </div>
    </details>
  );
}

export function FreePlay(): VNode {
  const { shape } = freeSetup();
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
        {shape === 'rectangle' && <SizePicker />}
      </section>
      <section class="sheet">
        <TerrainPicker />
        <RareOptions />
      </section>
    </Page>
  );
}
