import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Random, seededRandom } from '../../engine/random.ts';
import { THEMES } from './themes.ts';

/** From far to near: each ridge's foot, height and width, and how much of the hills' colour the haze leaves it. */
const RIDGES = [
  [680, 180, 90, 0.24],
  [750, 150, 120, 0.46],
  [820, 90, 240, 0.72],
  [890, 60, 380, 1],
];

/** A line of rounded peaks across the picture, closed at the bottom. */
function ridge(random: Random, foot: number, height: number, width: number): string {
  let x = -random(width);
  let y = foot;
  let path = `M${x} 900V${y}`;
  for (let up = true; x < 1600; up = !up) {
    const step = width / 2 + random(width);
    const next = up ? foot - height / 2 - random(height) : foot - random(height / 3);
    path += `C${x + step * 0.55} ${y} ${x + step * 0.45} ${next} ${x + step} ${next}`;
    x += step;
    y = next;
  }
  return `${path}V900z`;
}

function Scene({ scene }: { scene: number }): VNode {
  const { sky, horizon, sun, hills, stars } = THEMES[scene];
  const random = seededRandom(`scene ${scene}`);
  const sunX = 190 + scene * 122;
  return (
    <svg
      class="backdrop"
      viewBox="0 0 1600 900"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
      style={{ background: `linear-gradient(${sky}, ${horizon} 72%)` }}
    >
      <g fill={sun}>
        <circle cx={sunX} cy="190" r="130" opacity=".16" />
        <circle cx={sunX} cy="190" r="92" opacity=".28" />
        <circle cx={sunX} cy="190" r="60" />
        {stars &&
          Array.from({ length: 60 }, (_, i) => (
            <circle key={i} cx={random(1600)} cy={random(520)} r={1 + random(2)} fill={stars} />
          ))}
      </g>
      {[70, 560, 930, 1340].map((x) => (
        <path
          key={x}
          d={`M${x} ${110 + random(230)}h170a26 26 0 0 0-8-51a44 44 0 0 0-80-20a34 34 0 0 0-56 22a25 25 0 0 0-26 49z`}
          style="fill:var(--white)"
          opacity={stars ? 0.12 : 0.62}
        />
      ))}
      {RIDGES.map(([foot, height, width, share]) => {
        const outline = ridge(random, foot, height, width);
        return (
          <g key={foot}>
            <path d={outline} fill={horizon} />
            <path d={outline} fill={hills} opacity={share} />
          </g>
        );
      })}
    </svg>
  );
}

/** Draws a theme's scene, and gives its colours to the whole page. The themes go round and round. */
export function Backdrop({ scene }: { scene: number }): VNode {
  const index = scene % THEMES.length;
  useLayoutEffect(() => {
    for (const [name, colour] of Object.entries(THEMES[index]))
      document.documentElement.style.setProperty(`--${name}`, colour);
  }, [index]);
  return useMemo(() => <Scene scene={index} />, [index]);
}
