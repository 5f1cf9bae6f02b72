import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Random, seededRandom } from '../../engine/random.ts';

/** Sky above, sky at the horizon, sun, and the nearest hills: one day from morning to night, a scene a level. */
const SCENES = [
  ['#8fd3f0', '#fff3d1', '#fff6c9', '#3f9d6c'],
  ['#7cc8e8', '#e6f8e0', '#ffffff', '#2f9187'],
  ['#f7b9cd', '#fff1e2', '#fffbe8', '#c2628c'],
  ['#69b7ee', '#dcf3ff', '#fffbd6', '#3577ad'],
  ['#a9dcc3', '#fbf7cd', '#ffffff', '#6c9a3a'],
  ['#f9cf83', '#fff5d8', '#ffffff', '#c47a2c'],
  ['#b4c8ea', '#f6f8ff', '#ffffff', '#7389b8'],
  ['#f59c7b', '#ffe6ad', '#fff3c4', '#a94f46'],
  ['#9f86d3', '#ffcdb0', '#ffe9c2', '#5f4691'],
  ['#41569c', '#d9a3bd', '#fff1d6', '#2f3569'],
  ['#16214d', '#4d69a8', '#fff6d0', '#14284a'],
] as const;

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
  const [high, low, sun, hills] = SCENES[scene];
  const random = seededRandom(`scene ${scene}`);
  const haze = (share: number) => `color-mix(in srgb, ${hills} ${share}%, ${low})`;
  const sunX = 190 + scene * 122;
  const night = scene >= 9;
  return (
    <svg
      class="backdrop"
      viewBox="0 0 1600 900"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
      style={{ background: `linear-gradient(${high}, ${low} 72%)` }}
    >
      <g fill={sun}>
        <circle cx={sunX} cy="190" r="130" opacity=".16" />
        <circle cx={sunX} cy="190" r="92" opacity=".28" />
        <circle cx={sunX} cy="190" r="60" />
        {night &&
          Array.from({ length: 60 }, (_, i) => (
            <circle key={i} cx={random(1600)} cy={random(520)} r={1 + random(2)} />
          ))}
      </g>
      {[70, 560, 930, 1340].map((x) => (
        <path
          key={x}
          d={`M${x} ${110 + random(230)}h170a26 26 0 0 0-8-51a44 44 0 0 0-80-20a34 34 0 0 0-56 22a25 25 0 0 0-26 49z`}
          fill="#fff"
          opacity={night ? 0.12 : 0.62}
        />
      ))}
      <path d={ridge(random, 680, 180, 90)} style={{ fill: haze(24) }} />
      <path d={ridge(random, 750, 150, 120)} style={{ fill: haze(46) }} />
      <path d={ridge(random, 820, 90, 240)} style={{ fill: haze(72) }} />
      <path d={ridge(random, 890, 60, 380)} fill={hills} />
    </svg>
  );
}

export function Backdrop({ scene }: { scene: number }): VNode {
  return useMemo(() => <Scene scene={scene} />, [scene]);
}
