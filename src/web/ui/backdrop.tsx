import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { ChapterId } from '../../content/journey/level.ts';
import { type Random, seededRandom } from '../../engine/random.ts';
import { setTune } from '../audio/index.ts';
import { settings } from '../storage/settings.ts';
import { CHAPTER_THEMES, THEMES, type Theme } from './themes.ts';

/** A chapter's theme, or an index into `THEMES`, which wraps round past the end. */
export type SceneId = ChapterId | number;

/** From far to near: each ridge's foot, height and width, and how much of the hills' colour the haze leaves it. */
const RIDGES = [
  [680, 180, 90, 0.24],
  [750, 150, 120, 0.46],
  [820, 90, 240, 0.72],
  [890, 60, 380, 1],
];
/** Where landmarks stand, and their size. A phone sees only the middle. */
const LANDMARKS = [
  [90, 1.7],
  [250, 1.1],
  [470, 1.4],
  [660, 1],
  [935, 1.25],
  [1180, 1],
  [1340, 1.8],
  [1520, 1.2],
];

const chosenTheme = computed(() => settings.value.theme);

function themeOf(scene: SceneId): Theme {
  return typeof scene === 'number' ? THEMES[scene % THEMES.length] : CHAPTER_THEMES[scene];
}

/** A line of peaks across the picture, closed at the bottom. */
function ridge(random: Random, foot: number, height: number, width: number, roundness: number): string {
  let x = -random(width);
  let y = foot;
  let path = `M${x} 900V${y}`;
  for (let up = true; x < 1600; up = !up) {
    const step = width / 2 + random(width);
    const next = up ? foot - height / 2 - random(height) : foot - random(height / 3);
    path += `C${x + step * roundness} ${y} ${x + step * (1 - roundness)} ${next} ${x + step} ${next}`;
    x += step;
    y = next;
  }
  return `${path}V900z`;
}

/** A theme's landscape, filling the box that `look` gives it. */
export function Scene({ scene, look }: { scene: SceneId; look: string }): VNode {
  const { sky, horizon, sun, hills, specks, landmark, height = 1, roundness = 0.55 } = themeOf(scene);
  const random = seededRandom(`scene ${scene}`);
  const sunX = 190 + (typeof scene === 'number' ? scene % THEMES.length : random(10)) * 122;
  const ridges = RIDGES.map(([foot, rise, width, share]) => {
    const outline = ridge(random, foot, Math.round(rise * height), width, roundness);
    return [
      <path key="haze" d={outline} fill={horizon} />,
      <path key="hills" d={outline} fill={hills} opacity={share} />,
    ];
  });
  return (
    <svg
      class={look}
      viewBox="0 0 1600 900"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
      style={{ background: `linear-gradient(${sky}, ${horizon} 72%)` }}
    >
      <g fill={sun}>
        <circle cx={sunX} cy="190" r="130" opacity=".16" />
        <circle cx={sunX} cy="190" r="92" opacity=".28" />
        <circle cx={sunX} cy="190" r="60" />
        {specks &&
          Array.from({ length: 70 }, (_, i) => (
            <circle key={i} cx={random(1600)} cy={random(640)} r={1.5 + random(3)} fill={specks} />
          ))}
      </g>
      {[70, 560, 930, 1340].map((x) => (
        <path
          key={x}
          d={`M${x} ${110 + random(230)}h170a26 26 0 0 0-8-51a44 44 0 0 0-80-20a34 34 0 0 0-56 22a25 25 0 0 0-26 49z`}
          style="fill:var(--white)"
          opacity={specks ? 0.12 : 0.62}
        />
      ))}
      {ridges}
      {landmark &&
        LANDMARKS.map(([x, size]) => (
          <g key={x} transform={`translate(${x} ${800 + 50 * size})scale(${size})`}>
            {landmark.map(([path, colour]) => (
              <path key={path} d={path} fill={colour} />
            ))}
          </g>
        ))}
    </svg>
  );
}

/** Draws a scene, and gives its colours and its tune to the whole page. A theme that the player has chosen takes its place. */
export function Backdrop({ scene: own }: { scene: SceneId }): VNode {
  const scene = chosenTheme.value ?? own;
  useLayoutEffect(() => {
    for (const name of ['felt', 'felt-dark', 'rim', 'rim-dark'] as const)
      document.documentElement.style.setProperty(`--${name}`, themeOf(scene)[name]);
    document.documentElement.dataset.theme = String(scene);
    setTune(typeof scene === 'number' ? 'classic' : scene);
  }, [scene]);
  return useMemo(() => <Scene scene={scene} look="backdrop" />, [scene]);
}
