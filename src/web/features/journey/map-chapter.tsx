// One chapter of the map, or one stretch of the endless road: its sign, its path and what stands beside it.
import clockIcon from 'icon:ph/alarm-fill';
import checkIcon from 'icon:ph/check-bold';
import lockIcon from 'icon:ph/lock-simple-fill';
import puzzleIcon from 'icon:ph/puzzle-piece-fill';
import starIcon from 'icon:ph/star-fill';
import type { VNode } from 'preact';
import {
  chapterOf,
  isOnRoad,
  isPuzzle,
  LEVELS_PER_CHAPTER,
  levelsIn,
  placeOf,
  sceneryOf,
} from '../../../content/journey/level.ts';
import { isOpen, starsToOpenTiles } from '../../../game/open-levels.ts';
import { playSound } from '../../audio/index.ts';
import { Avatar } from '../../match/people.tsx';
import { themeName } from '../../options/settings-words.ts';
import { currentMember } from '../../storage/family.ts';
import { starsOn, starsOnAll } from '../../storage/progress.ts';
import { Scene } from '../../ui/backdrop.tsx';
import { Icon } from '../../ui/icon.tsx';
import { goTo } from '../../ui/route.ts';
import { CHAPTER_THEMES } from '../../ui/themes.ts';
import { Emblem } from './emblem.tsx';
import { LANDMARKS } from './landmarks.ts';
import { t } from './map-words.ts';
import { SIGHTS } from './sights.ts';
import { acrossAt, LANDMARK_PLACES, SIGHT_PLACES, sided, TRAIL_STEPS, trailTo } from './trail.ts';

const at = (across: number, step: number): string => `--across:${across}%;--step:${step}`;

function Stop({ level, isNext }: { level: number; isNext: boolean }): VNode {
  const [place, stars, open] = [placeOf(level), starsOn(level), isOpen(starsOn, level)];
  const across = acrossAt(chapterOf(level), place);
  const isTimed = place === LEVELS_PER_CHAPTER && !isOnRoad(level);
  const sort = isTimed ? 'timed' : isPuzzle(level) ? 'puzzle' : undefined;
  const label = [t().levelNumber(level), sort && t()[sort], open ? t().starCount(stars) : t().locked];
  const enter = (): void => {
    playSound('tap');
    goTo(`/journey/${level}`);
  };
  return (
    <button
      type="button"
      class={`stop ${sort ?? ''} ${across < 30 ? 'far-left' : ''}`}
      style={at(across, place)}
      data-level={level}
      data-stars={stars}
      aria-label={label.filter(Boolean).join(', ')}
      aria-current={isNext ? 'step' : undefined}
      disabled={!open}
      onClick={enter}
    >
      <span class={level > 999 ? 'long' : undefined}>{level}</span>
      {sort && <Icon svg={sort === 'timed' ? clockIcon : puzzleIcon} />}
      {stars > 0 && (
        <span class="stop-stars">
          {[1, 2, 3].map((star) => (
            <i key={star} class={star <= stars ? 'earned' : ''}>
              <Icon svg={starIcon} />
            </i>
          ))}
        </span>
      )}
      {isNext && <Avatar avatar={currentMember().avatar} />}
    </button>
  );
}

function TilesToOpen({ chapter }: { chapter: number }): VNode {
  const needed = starsToOpenTiles(starsOn, chapter);
  return (
    <p class="tiles-to-open" data-stars-needed={needed}>
      <Emblem set={sceneryOf(chapter)} />
      {needed > 0 ? t().starsForTiles(needed) : t().tilesOpen}
      <Icon svg={needed > 0 ? lockIcon : checkIcon} />
    </p>
  );
}

export function Chapter({ chapter, next }: { chapter: number; next: number }): VNode {
  const [id, levels] = [sceneryOf(chapter), levelsIn(chapter)];
  const { hills, felt } = CHAPTER_THEMES[id];
  const onRoad = isOnRoad(levels[0]);
  const gap = levels.findIndex((level) => starsOn(level) === 0 && !isOpen(starsOn, level + 1));
  const walked = gap < 0 ? TRAIL_STEPS : isOpen(starsOn, levels[0]) ? gap + 1 : 0;
  return (
    <section
      class={`chapter in-${id}`}
      data-chapter={chapter}
      style={`--ground:${hills};--felt:${felt};--steps:${TRAIL_STEPS}`}
    >
      <header>
        <Scene scene={id} look="panorama" />
        <div class="signpost">
          <h2>
            <small>
              {onRoad
                ? `${t().road} · ${levels[0]}–${levels.at(-1)}`
                : `${t().chapterNumber(chapter + 1)} · ${t().ideas[chapter]}`}
            </small>
            {themeName(id)}
            <small>
              ★ {starsOnAll(levels)} / {3 * levels.length}
            </small>
          </h2>
          {!onRoad && <TilesToOpen chapter={chapter} />}
        </div>
      </header>
      <div class="trail">
        {SIGHT_PLACES.map(([across, step, size], index) => (
          <span key={step} class={`sight ${size}`} style={at(sided(chapter, across), step)}>
            <Icon svg={SIGHTS[id][index % SIGHTS[id].length]} />
          </span>
        ))}
        {LANDMARK_PLACES.map(([across, step], index) => (
          <span key={step} class="sight landmark" style={at(sided(chapter, across), step)}>
            <Icon svg={LANDMARKS[id][index]} />
          </span>
        ))}
        <svg viewBox={`0 0 100 ${TRAIL_STEPS}`} preserveAspectRatio="none" aria-hidden="true">
          {['verge', 'road', 'paving'].map((look) => (
            <path key={look} class={look} d={trailTo(chapter, TRAIL_STEPS)} />
          ))}
          {walked > 0 && <path class="walked" d={trailTo(chapter, walked)} />}
        </svg>
        {levels.map((level) => (
          <Stop key={level} level={level} isNext={level === next} />
        ))}
      </div>
    </section>
  );
}
