// The choices of tiles and of theme. The journey opens most of each.
import lockIcon from 'icon:ph/lock-simple-fill';
import mapIcon from 'icon:ph/map-trifold-fill';
import { useComputed } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CHAPTER_IDS } from '../../content/journey/level.ts';
import { USUAL_TILE_SET_IDS } from '../../formats/local-data.ts';
import { isFinished, starsToOpenTiles } from '../../game/open-levels.ts';
import { Face } from '../board/face.tsx';
import { chooseTileSet, chosenTileSet } from '../board/faces.ts';
import { EMBLEMS } from '../board/tiles/emblems.ts';
import { starsOn } from '../storage/progress.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Scene } from '../ui/backdrop.tsx';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { t, themeName } from './settings-words.ts';
import './look-choice.css';

interface Look<Id> {
  /** With `null`, each chapter and each mode keeps its own look. */
  readonly id: Id | null;
  readonly name: string;
  readonly picture: ComponentChildren;
  /** While it is locked, this says what opens it. */
  readonly lock?: string | false;
}

interface LookChoiceProps<Id> {
  readonly sort: 'theme' | 'tiles';
  readonly label: string;
  readonly looks: readonly Look<Id>[];
  readonly value: Id | null;
  readonly onChange: (id: Id | null) => void;
}

function LookChoice<Id>({ sort, label, looks, value, onChange }: LookChoiceProps<Id>): VNode {
  const [tapped, setTapped] = useState<Id | null>(null);
  return (
    <fieldset class={`look-choice of-${sort}`}>
      <legend>
        {label} · {looks.find(({ id }) => id === value)?.name}
      </legend>
      <div>
        {looks.map(({ id, name, picture, lock }) => (
          <Button
            key={id}
            look="plain"
            action={`${sort}-${id ?? 'classic'}`}
            label={lock || name}
            pressed={id === value}
            onClick={() => {
              setTapped(id);
              if (!lock) onChange(id);
            }}
          >
            {picture}
            {lock && (
              <span class="lock">
                <Icon svg={lockIcon} />
              </span>
            )}
          </Button>
        ))}
      </div>
      <p class="aside" role="status">
        {looks.find(({ id }) => id === tapped)?.lock}
      </p>
    </fieldset>
  );
}

export function ThemeChoice(): VNode {
  const finished = useComputed(() => CHAPTER_IDS.map((_, chapter) => isFinished(starsOn, chapter))).value;
  const looks = [
    { id: null, name: t().automatic, picture: <Icon svg={mapIcon} /> },
    ...CHAPTER_IDS.map((id, chapter) => ({
      id,
      name: themeName(id),
      picture: <Scene scene={id} look="swatch" />,
      lock: !finished[chapter] && t().lockedTheme(themeName(id), chapter + 1),
    })),
  ];
  return (
    <LookChoice
      sort="theme"
      label={t().theme}
      looks={looks}
      value={settings.value.theme}
      onChange={(theme) => changeSettings({ theme })}
    />
  );
}

export function TileChoice(): VNode {
  const needed = useComputed(() => CHAPTER_IDS.map((_, chapter) => starsToOpenTiles(starsOn, chapter))).value;
  const looks = [
    { id: null, name: t().automatic, picture: <Icon svg={mapIcon} /> },
    ...USUAL_TILE_SET_IDS.map((id) => ({ id, name: t().tileSets[id], picture: <Icon svg={EMBLEMS[id]} /> })),
    ...CHAPTER_IDS.map((id, chapter) => ({
      id,
      name: themeName(id),
      picture: <Icon svg={EMBLEMS[id]} />,
      lock: needed[chapter] > 0 && t().lockedTiles(themeName(id), chapter + 1, needed[chapter]),
    })),
  ];
  return (
    <div class="tile-choice">
      <LookChoice
        sort="tiles"
        label={t().tileSet}
        looks={looks}
        value={chosenTileSet.value}
        onChange={chooseTileSet}
      />
      <div class="sample">
        {[1, 2, 3, 5, 9, 13].map((kind) => (
          <Face key={kind} kind={kind} />
        ))}
      </div>
    </div>
  );
}
