import type { VNode } from 'preact';
import { TERRAIN, TERRAIN_MARKS } from '../../../engine/terrain-table.ts';
import { terrainWords } from '../../board/terrain-looks.ts';
import { TerrainPicture } from '../../board/terrain-picture.tsx';
import { Button } from '../../ui/button.tsx';
import { changeSetup, freeSetup } from './setup.ts';
import { t } from './words.ts';
import './free.css';

export function TerrainPicker(): VNode {
  const { terrain } = freeSetup();
  return (
    <fieldset class="terrain-picker">
      <legend>{t().addTerrain}</legend>
      <div class="row">
        {TERRAIN_MARKS.map((mark) => {
          const on = terrain.includes(mark);
          const toggle = (): void =>
            changeSetup({
              terrain: TERRAIN_MARKS.filter((each) => terrain.includes(each) !== (each === mark)),
            });
          return (
            <Button
              key={mark}
              look={on ? 'tool gold' : 'tool'}
              action={`terrain-${TERRAIN[mark].name}`}
              pressed={on}
              onClick={toggle}
            >
              <TerrainPicture mark={mark} />
              {terrainWords(mark).name}
            </Button>
          );
        })}
      </div>
    </fieldset>
  );
}
