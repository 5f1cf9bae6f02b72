// What a level's result adds when the level has opened something, or has ended the chapters.
import type { ComponentChildren, VNode } from 'preact';
import { CHAPTER_IDS, type ChapterId, isPuzzle, LEVEL_COUNT } from '../../../content/journey/level.ts';
import { sumOf } from '../../../game/activity.ts';
import { LEVEL_NUMBERS } from '../../../game/open-levels.ts';
import { chooseTileSet, chosenTileSet } from '../../board/faces.ts';
import { formatNumber } from '../../i18n/index.ts';
import { themeName } from '../../options/settings-words.ts';
import { listDays, starsOn, starsOnAll } from '../../storage/progress.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Scene } from '../../ui/backdrop.tsx';
import { Button } from '../../ui/button.tsx';
import { Figures } from '../../ui/figures.tsx';
import { Emblem } from './emblem.tsx';
import { t } from './result-words.ts';

interface RewardProps {
  readonly id: ChapterId;
  readonly picture: ComponentChildren;
  readonly note: string;
  readonly action: string;
  readonly inUse: boolean;
  readonly onChoose: (id: ChapterId | null) => void;
}

/** A second tap on its button puts the reward away again. */
function Reward({ id, picture, note, action, inUse, onChoose }: RewardProps): VNode {
  return (
    <div class="reward">
      {picture}
      <p>
        <b>{themeName(id)}</b>
        <small>{note}</small>
      </p>
      <Button
        look={inUse ? 'small' : 'small gold'}
        action={action}
        pressed={inUse}
        onClick={() => onChoose(inUse ? null : id)}
      >
        {inUse ? t().inUse : t().useIt}
      </Button>
    </div>
  );
}

export function NewTheme({ id }: { id: ChapterId }): VNode {
  return (
    <Reward
      id={id}
      picture={<Scene scene={id} look="postcard" />}
      note={t().newTheme}
      action="use-theme"
      inUse={settings.value.theme === id}
      onChoose={(theme) => changeSettings({ theme })}
    />
  );
}

export function NewTiles({ id }: { id: ChapterId }): VNode {
  return (
    <Reward
      id={id}
      picture={<Emblem set={id} />}
      note={t().newTiles}
      action="use-tiles"
      inUse={chosenTileSet.value === id}
      onChoose={chooseTileSet}
    />
  );
}

/** A friend from each chapter, under the last chapter's sky. */
export function Parade(): VNode {
  return (
    <>
      <div class="parade">
        <Scene scene="stars" look="night" />
        {CHAPTER_IDS.map((id) => (
          <Emblem key={id} set={id} />
        ))}
      </div>
      <p class="centred">{t().roadAhead}</p>
    </>
  );
}

export function JourneyFigures(): VNode {
  const puzzles = LEVEL_NUMBERS.filter(isPuzzle);
  const days = listDays().map((tally) => ({ ...tally, day: tally.id.split('_')[0] }));
  const figures = [
    [t().starsEarned, `${starsOnAll()} / ${3 * LEVEL_COUNT}`],
    [t().puzzlesSolved, `${puzzles.filter(starsOn).length} / ${puzzles.length}`],
    [t().perfectLevels, LEVEL_NUMBERS.filter((level) => starsOn(level) === 3).length],
    [t().pairsFound, formatNumber(sumOf(days, 'pairs'))],
    [t().boardsCleared, formatNumber(sumOf(days, 'boards'))],
    [t().daysPlayed, new Set(days.map(({ day }) => day)).size],
  ] as const;
  return (
    <div class="ending">
      <Figures figures={figures.slice(0, 3)} />
      <Figures figures={figures.slice(3)} />
    </div>
  );
}
