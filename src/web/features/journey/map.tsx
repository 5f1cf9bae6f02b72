import backIcon from 'icon:ph/arrow-left-bold';
import downIcon from 'icon:ph/caret-double-down-bold';
import upIcon from 'icon:ph/caret-double-up-bold';
import endlessIcon from 'icon:ph/infinity-bold';
import playIcon from 'icon:ph/play-fill';
import starIcon from 'icon:ph/star-fill';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  CHAPTER_COUNT,
  CHAPTER_IDS,
  chapterOf,
  LAST_LEVEL,
  LEVEL_COUNT,
  levelsIn,
  sceneryOf,
} from '../../../content/journey/level.ts';
import { isOpen, levelToPlay } from '../../../game/open-levels.ts';
import { allStars, starsOn } from '../../storage/progress.ts';
import { Backdrop } from '../../ui/backdrop.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { goTo, goUp } from '../../ui/route.ts';
import { Chapter } from './map-chapter.tsx';
import { t } from './map-words.ts';
import './map.css';

/** The map holds this many stretches of the road at a time, so it is as light at level 5,000 as at 121. */
const STRETCHES_SHOWN = 3;

/** The backdrop is hidden behind the map, and is there to play the tune of the chapter in view. */
function TuneInView({ first, shown }: { first: number; shown: readonly number[] }): VNode {
  const [chapter, setChapter] = useState(first);
  useLayoutEffect(() => {
    const follow = (entries: IntersectionObserverEntry[]): void => {
      for (const { isIntersecting, target } of entries)
        if (isIntersecting) setChapter(Number(target.getAttribute('data-chapter')));
    };
    const observer = new IntersectionObserver(follow, { rootMargin: '-50% 0px' });
    for (const section of document.querySelectorAll('.chapter')) observer.observe(section);
    return () => observer.disconnect();
  }, [String(shown)]);
  return <Backdrop scene={sceneryOf(chapter)} />;
}

/** The stretches of the road from `first` on, as far as the player has opened it. */
function stretchesFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index).filter(
    (stretch) =>
      stretch <= chapterOf(LAST_LEVEL) && levelsIn(stretch).some((level) => isOpen(starsOn, level)),
  );
}

export function JourneyMap(): VNode {
  const next = levelToPlay(starsOn);
  const [first, setFirst] = useState(Math.max(CHAPTER_COUNT, chapterOf(next) - STRETCHES_SHOWN + 1));
  const stretches = stretchesFrom(first, STRETCHES_SHOWN);
  const [further] = stretchesFrom(first + STRETCHES_SHOWN, 1);
  const land = useRef<HTMLDivElement>(null);
  const stopToShow = useRef(next);
  useLayoutEffect(() => {
    const stop = land.current?.querySelector<HTMLElement>(`[data-level="${stopToShow.current}"]`);
    stop?.scrollIntoView({ block: 'center' });
    stop?.focus({ preventScroll: true });
  }, [first]);
  const turnTo = (stretch: number, level: number): void => {
    stopToShow.current = level;
    setFirst(Math.max(CHAPTER_COUNT, stretch));
  };
  return (
    <main class="map">
      <h1 class="spoken-only">{t().journey}</h1>
      <div class="map-bar">
        <Button icon={backIcon} action="back" label={t().back} onClick={goUp} />
        <Button
          icon={starIcon}
          action="progress"
          label={`${t().myProgress}, ${t().starCount(allStars())}`}
          onClick={() => goTo('/progress')}
        >
          {allStars()}
        </Button>
        <Button look="primary" icon={playIcon} action="play" onClick={() => goTo(`/journey/${next}`)}>
          {t().levelNumber(next)}
        </Button>
      </div>
      <div ref={land} class="land">
        {CHAPTER_IDS.map((id, chapter) => (
          <Chapter key={id} chapter={chapter} next={next} />
        ))}
        <div class="clouds">
          <h2>
            <Icon svg={endlessIcon} />
            {t().road}
          </h2>
          {stretches.length === 0 && <p>{t().roadOpens(LEVEL_COUNT)}</p>}
          {first > CHAPTER_COUNT && (
            <Button
              icon={upIcon}
              action="road-earlier"
              onClick={() => turnTo(first - STRETCHES_SHOWN, levelsIn(first)[0] - 1)}
            >
              {t().earlier}
            </Button>
          )}
        </div>
        {stretches.map((stretch) => (
          <Chapter key={stretch} chapter={stretch} next={next} />
        ))}
        {stretches.length > 0 && (
          <div class="clouds">
            {further ? (
              <Button
                icon={downIcon}
                action="road-further"
                onClick={() => turnTo(further, levelsIn(further)[0])}
              >
                {t().further}
              </Button>
            ) : (
              next < LAST_LEVEL && <p>{t().roadGoesOn}</p>
            )}
          </div>
        )}
      </div>
      <TuneInView first={chapterOf(next)} shown={stretches} />
    </main>
  );
}
