import lockIcon from 'icon:ph/lock-simple-fill';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CHAPTER_IDS } from '../../../content/journey/level.ts';
import { isFinished } from '../../../game/open-levels.ts';
import { t, themeName } from '../../options/settings-words.ts';
import { starsOn } from '../../storage/progress.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Scene } from '../../ui/backdrop.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import './theme-choice.css';

/** The usual theme and each chapter's. One that is locked says, when tapped, what opens it. */
export function ThemeChoice(): VNode {
  const { theme } = settings.value;
  const [caption, setCaption] = useState<() => string>();
  const finished = useComputed(() => CHAPTER_IDS.map((_, chapter) => isFinished(starsOn, chapter))).value;
  return (
    <fieldset class="theme-choice">
      <legend>
        {t().theme} · {theme ? themeName(theme) : t().usualTheme}
      </legend>
      <div>
        {[null, ...CHAPTER_IDS].map((id, chapter) => {
          const locked = id && !finished[chapter - 1];
          const label = (): string =>
            locked ? t().lockedTheme(themeName(id), chapter) : id ? themeName(id) : t().usualTheme;
          const choose = (): void => {
            setCaption(() => (locked ? label : undefined));
            if (!locked) changeSettings({ theme: id });
          };
          return (
            <Button
              key={id}
              look="plain"
              action={`theme-${id ?? 'classic'}`}
              label={label()}
              pressed={id === theme}
              onClick={choose}
            >
              <Scene scene={id ?? 0} look="swatch" />
              {locked && <Icon svg={lockIcon} />}
            </Button>
          );
        })}
      </div>
      <p class="aside" role="status">
        {caption?.()}
      </p>
    </fieldset>
  );
}
