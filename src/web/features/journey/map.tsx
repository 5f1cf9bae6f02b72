import clockIcon from 'icon:ph/alarm-fill';
import backIcon from 'icon:ph/arrow-left-bold';
import playIcon from 'icon:ph/play-fill';
import puzzleIcon from 'icon:ph/puzzle-piece-fill';
import starIcon from 'icon:ph/star-fill';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  CHAPTER_IDS,
  chapterOf,
  LEVELS_PER_CHAPTER,
  levelsIn,
  placeOf,
} from '../../../content/journey/level.ts';
import { isOpen, levelToPlay } from '../../../game/open-levels.ts';
import { playSound } from '../../audio/index.ts';
import { Face } from '../../board/face.tsx';
import { themeName } from '../../options/settings-words.ts';
import { starsOn, starsOnAll } from '../../storage/progress.ts';
import { Backdrop, Scene } from '../../ui/backdrop.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { goTo, goUp } from '../../ui/route.ts';
import { CHAPTER_THEMES } from '../../ui/themes.ts';
import { t } from './map-words.ts';
import { SIGHTS } from './sights.ts';
import { acrossAt, SIGHT_PLACES, sided, TRAIL_STEPS, trailTo } from './trail.ts';
import './map.css';

const at = (across: number, step: number): string => `--across:${across}%;--step:${step}`;

function Stop({ level, isNext }: { level: number; isNext: boolean }): VNode {
  const [place, stars, open] = [placeOf(level), starsOn(level), isOpen(starsOn, level)];
  const across = acrossAt(chapterOf(level), place);
  const sort = place === LEVELS_PER_CHAPTER ? 'timed' : place % 5 === 0 ? 'puzzle' : undefined;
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
      {level}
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
      {isNext && <Face kind={1} />}
    </button>
  );
}

function Chapter({ chapter, next }: { chapter: number; next: number }): VNode {
  const [id, levels] = [CHAPTER_IDS[chapter], levelsIn(chapter)];
  const { hills, felt } = CHAPTER_THEMES[id];
  const gap = levels.findIndex((level) => starsOn(level) === 0);
  const walked = gap < 0 ? TRAIL_STEPS : isOpen(starsOn, levels[0]) ? gap + 1 : 0;
  return (
    <section class="chapter" style={`--ground:${hills};--felt:${felt};--steps:${TRAIL_STEPS}`}>
      <header>
        <Scene scene={id} look="panorama" />
        <h2>
          <small>
            {t().chapterNumber(chapter + 1)} · {t().ideas[chapter]}
          </small>
          {themeName(id)}
          <small>
            ★ {starsOnAll(levels)} / {3 * levels.length}
          </small>
        </h2>
      </header>
      <div class="trail">
        {SIGHT_PLACES.map(([across, step], index) => (
          <span key={step} class="sight" style={at(sided(chapter, across), step)}>
            <Icon svg={SIGHTS[id][index % SIGHTS[id].length]} />
          </span>
        ))}
        <svg viewBox={`0 0 100 ${TRAIL_STEPS}`} preserveAspectRatio="none" aria-hidden="true">
          <path class="verge" d={trailTo(chapter, TRAIL_STEPS)} />
          <path class="road" d={trailTo(chapter, TRAIL_STEPS)} />
          {walked > 0 && <path class="walked" d={trailTo(chapter, walked)} />}
        </svg>
        {levels.map((level) => (
          <Stop key={level} level={level} isNext={level === next} />
        ))}
      </div>
    </section>
  );
}

/** The backdrop is hidden behind the map, and is there for the tune of the chapter in view. */
function TuneInView({ first }: { first: number }): VNode {
  const [chapter, setChapter] = useState(first);
  useLayoutEffect(() => {
    const sections = [...document.querySelectorAll('.chapter')];
    const follow = (entries: IntersectionObserverEntry[]): void => {
      for (const { isIntersecting, target } of entries)
        if (isIntersecting) setChapter(sections.indexOf(target));
    };
    const observer = new IntersectionObserver(follow, { rootMargin: '-50% 0px' });
    for (const section of sections) observer.observe(section);
    return () => observer.disconnect();
  }, []);
  return <Backdrop scene={CHAPTER_IDS[chapter]} />;
}

export function JourneyMap(): VNode {
  const next = levelToPlay(starsOn);
  const land = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const place = land.current?.querySelector<HTMLElement>('[aria-current]');
    place?.scrollIntoView({ block: 'center' });
    place?.focus({ preventScroll: true });
  }, []);
  return (
    <main class="map">
      <h1 class="spoken-only">{t().journey}</h1>
      <div class="map-bar">
        <Button icon={backIcon} action="back" label={t().back} onClick={goUp} />
        <Button
          icon={starIcon}
          action="progress"
          label={`${t().myProgress}, ${t().starCount(starsOnAll())}`}
          onClick={() => goTo('/progress')}
        >
          {starsOnAll()}
        </Button>
        <Button look="primary" icon={playIcon} action="play" onClick={() => goTo(`/journey/${next}`)}>
          {t().levelNumber(next)}
        </Button>
      </div>
      <div ref={land} class="land">
        {CHAPTER_IDS.map((id, chapter) => (
          <Chapter key={id} chapter={chapter} next={next} />
        ))}
      </div>
      <TuneInView first={chapterOf(next)} />
    </main>
  );
}
