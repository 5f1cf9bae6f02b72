import type { VNode } from 'preact';
import { CHAPTER_IDS, LEVEL_COUNT, levelsIn } from '../../../content/journey/level.ts';
import { bestTimes, daysInARow, sumOf } from '../../../game/activity.ts';
import { formatDuration, formatNumber } from '../../i18n/index.ts';
import { themeName } from '../../options/settings-words.ts';
import { allStars, dayOf, levelBest, listDays, starsOnAll } from '../../storage/progress.ts';
import { clearedOnRoad } from '../../storage/road.ts';
import { Scene } from '../../ui/backdrop.tsx';
import { Figures } from '../../ui/figures.tsx';
import { Page } from '../../ui/page.tsx';
import { goUp } from '../../ui/route.ts';
import { Calendar } from './calendar.tsx';
import { PaceChart, SprintChart } from './charts.tsx';
import { t } from './words.ts';
import './progress.css';

function ChapterBests({ chapter }: { chapter: number }): VNode {
  const levels = levelsIn(chapter);
  const [stars, most] = [starsOnAll(levels), 3 * levels.length];
  return (
    <details class="chapter-bests">
      <summary>
        <Scene scene={CHAPTER_IDS[chapter]} look="thumbnail" />
        <span>
          {themeName(CHAPTER_IDS[chapter])}
          <i style={`--share:${stars / most}`} />
        </span>
        ★ {stars} / {most}
      </summary>
      <dl class="times">
        {levels.map((level) => {
          const best = levelBest(level);
          return (
            <div key={level}>
              <dt>
                {level} {'★'.repeat(best?.stars ?? 0)}
              </dt>
              <dd>{best ? formatDuration(best.ms) : '–'}</dd>
            </div>
          );
        })}
      </dl>
    </details>
  );
}

export function Progress(): VNode {
  const today = dayOf(new Date());
  const days = listDays().map((tally) => ({ ...tally, day: tally.id.slice(0, today.length) }));
  const times = bestTimes(days);
  const road = clearedOnRoad();
  return (
    <Page title={t().myProgress} scene={4} onBack={goUp}>
      <div class="column">
        <section class="sheet">
          <Figures
            figures={[
              [t().stars, `${starsOnAll()} / ${3 * LEVEL_COUNT}`],
              [t().boardsCleared, formatNumber(sumOf(days, 'boards'))],
              [t().inARow, daysInARow(days, today)],
            ]}
          />
          <h2>{t().pace}</h2>
          <PaceChart days={days} today={today} />
        </section>
        <SprintChart days={days} />
        <section class="sheet">
          <h2>{t().daysPlayed}</h2>
          <Calendar played={days.map(({ day }) => day)} today={today} />
        </section>
      </div>
      <div class="column">
        <section class="sheet">
          <h2>{t().journeyTimes}</h2>
          {CHAPTER_IDS.map((id, chapter) => (
            <ChapterBests key={id} chapter={chapter} />
          ))}
          {road.length > 0 && (
            <Figures
              figures={[
                [t().roadLevels, formatNumber(road.length)],
                [t().roadStars, formatNumber(allStars() - starsOnAll())],
              ]}
            />
          )}
        </section>
        <section class="sheet">
          <h2>{t().bestTimes}</h2>
          {times.length === 0 && <p class="empty">{t().noTimes}</p>}
          <dl class="times">
            {times.map(([tiles, ms]) => (
              <div key={tiles}>
                <dt>{t().tileCount(tiles)}</dt>
                <dd>{formatDuration(ms)}</dd>
              </div>
            ))}
          </dl>
        </section>
      </div>
    </Page>
  );
}
