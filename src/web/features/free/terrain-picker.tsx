import type { VNode } from 'preact';
import { OBSTACLES } from '../../../game/obstacles.ts';
import { ObstaclePicture } from '../../board/obstacle-picture.tsx';
import { Button } from '../../ui/button.tsx';
import { changeSetup, freeSetup } from './setup.ts';
import { t } from './words.ts';
import './free.css';

const HOOKS = { '#': 'stone', x: 'crate', '*': 'ice' } as const;

export function TerrainPicker(): VNode {
  const { terrain } = freeSetup();
  return (
    <fieldset class="terrain-picker">
      <legend>{t().addTerrain}</legend>
      <div class="row">
        {OBSTACLES.map((mark) => {
          const on = terrain.includes(mark);
          const toggle = (): void =>
            changeSetup({ terrain: OBSTACLES.filter((each) => terrain.includes(each) !== (each === mark)) });
          return (
            <Button
              key={mark}
              look={on ? 'tool gold' : 'tool'}
              action={`terrain-${HOOKS[mark]}`}
              pressed={on}
              onClick={toggle}
            >
              <ObstaclePicture obstacle={mark} />
              {t().terrain[HOOKS[mark]]}
            </Button>
          );
        })}
      </div>
    </fieldset>
  );
}
