// The two large drawings beside each chapter's path on the map, each on a square of 200.
import type { ChapterId } from '../../../content/journey/level.ts';

/** A shape is filled, or stroked if it has a width. */
type Shape = readonly [path: string, colour: string, width?: number];

function drawing(...shapes: Shape[]): string {
  const paths = shapes.map(([path, colour, width]) =>
    width
      ? `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`
      : `<path d="${path}" fill="${colour}"/>`,
  );
  return `<svg viewBox="0 0 200 200" stroke-linecap="round" stroke-linejoin="round">${paths.join('')}</svg>`;
}

function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
}

const [CREAM, RED, WOOD, DARK, LAMP, WATER] = [
  '#fff6e3',
  '#d2402f',
  '#a86a35',
  '#57351c',
  '#ffd95a',
  '#7fd3f2',
];
const SHADE = '#00000022';
const GROUND: Shape = [oval(100, 174, 96, 18), SHADE];

// biome-ignore format: one shape or a few to a line
export const LANDMARKS: Record<ChapterId, readonly string[]> = {
  meadow: [
    // A barn and its silo.
    drawing(GROUND, ['M138 62h42v112h-42z', '#cfd8e0'], ['M135 64a24 26 0 0 1 48 0z', '#7f93a8'], ['M140 92h38M140 120h38M140 148h38', '#aab8c6', 3],
      ['M22 176V98l18-36l42-20l42 20l18 36v78z', RED], ['M16 102l22-42l44-21l44 21l22 42', DARK, 10],
      ['M56 174v-56h52v56M57 119l50 54M107 119l-50 54', CREAM, 5], [oval(82, 84, 13), CREAM], [oval(82, 84, 8), DARK],
      ['M122 168h72M122 180h72M130 160v28M149 160v28M168 160v28M187 160v28', CREAM, 4]),
    // A duck pond.
    drawing([oval(100, 128, 96, 54), '#d9cf8e'], [oval(100, 128, 86, 45), WATER], ['M46 148h24M128 158h22M138 112h20', '#fff', 3],
      ['M28 118V66M42 106V52M170 122V78', '#2f7a3a', 4], ['M28 66v16M42 52v16M170 78v14', DARK, 9],
      [`${oval(88, 126, 25, 15)}${oval(72, 102, 12)}M104 118l16-10l-7 20z`, '#fff'], ['M62 99l-13 5l13 5z', '#f59e00'], [oval(70, 99, 2), DARK],
      [`${oval(134, 136, 12, 8)}${oval(127, 125, 7)}`, LAMP], ['M121 123l-7 3l7 2z', '#f59e00']),
  ],
  garden: [
    // A pavilion.
    drawing(GROUND, ['M30 162h140v16H30z', '#d9d2c5'], ['M76 170h48v16H76z', CREAM], ['M48 108v52M80 108v52M120 108v52M152 108v52M48 144h32M120 144h32', '#a82a22', 8],
      ['M72 52h56v30H72z', '#a82a22'], ['M6 92q42 10 60-20h68q18 30 60 20q-10 22-36 22H42q-26 0-36-22z', '#2b7f78'], ['M40 44q46 4 60-28q14 32 60 28q-8 17-28 17H68q-20 0-28-17z', '#2b7f78'],
      ['M44 113h112M70 61h60M100 10v8M100 116v8', LAMP, 4], [oval(100, 132, 8, 10), LAMP]),
    // A moon bridge over a lotus pond.
    drawing([oval(100, 140, 97, 48), '#f3d9c4'], [oval(100, 140, 88, 40), WATER], ['M62 138a38 26 0 0 0 76 0z', '#5cb6dd'],
      ['M8 138q42-12 58-48q34-22 68 0q16 36 58 48h-54a38 40 0 0 0-76 0z', CREAM], ['M14 118q36-12 50-46q36-22 72 0q14 34 50 46M14 118v16M44 100v18M66 72v16M100 61v17M134 72v16M156 100v18M186 118v16', '#a82a22', 5],
      [`${oval(52, 158, 15, 6)}${oval(146, 160, 17, 7)}`, '#3f9d6c'], ['M146 160q-16-2-14-14l9 4l5-10l5 10l9-4q2 12-14 14z', '#ff7fb0']),
  ],
  waterfall: [
    // The waterfall.
    drawing([oval(100, 166, 96, 30), WATER], ['M10 160l12-74l16-10l8-42l54-12l56 12l8 46l16 10l10 70z', '#66757f'], ['M22 86l16-10l18 24l-8 60H10zM164 80l16 10l10 70h-40z', '#525f6a'],
      [`${oval(58, 36, 26, 17)}${oval(144, 36, 26, 17)}${oval(28, 84, 18, 11)}${oval(174, 88, 17, 11)}`, '#7cc653'], ['M80 22h40q10 60 10 140H70q0-80 10-140z', '#b5effa'], ['M90 36l-4 50M102 60v70M114 40l3 44M84 108l-1 30M119 104v32', '#fff', 4],
      [`${oval(68, 162, 14)}${oval(90, 158, 17)}${oval(114, 160, 16)}${oval(134, 164, 12)}`, '#fff']),
    // A temple in the jungle.
    drawing(GROUND, ['M14 176v-28h16v-28h16V92h20V48h68v44h20v28h16v28h16v28z', '#d8c48f'], ['M30 148h140M46 120h108M66 92h68', '#a8935e', 4], ['M60 38h80v14H60z', '#a8935e'], ['M90 62h20v30H90z', DARK],
      ['M86 92h28l12 84H74z', CREAM], ['M86 106h28M84 120h32M82 134h36M80 148h40M78 162h44', '#d8c48f', 3], ['M68 40q-8 14 2 30M150 94q10 16-2 36', '#3f8a3c', 6], [`${oval(20, 172, 19, 14)}${oval(178, 172, 20, 16)}`, '#7cc653']),
  ],
  mountain: [
    // A wall and its watchtower on the ridge.
    drawing(['M0 182l44-116l24 34l38-86l48 96l14-22l32 94z', '#8a5a36'], ['M106 14l-20 45l14-7l8 12l8-13l12 6zM44 66L32 98l13-6l13-6z', '#fff'],
      ['M6 182v-26l62-22h64l62 14v34z', '#d9d2c5'], ['M8 152l8-3M28 145l8-3M48 138l8-3M144 133l8 2M164 137l8 2M184 142l8 2', '#d9d2c5', 9],
      ['M68 184V88h13v10h13V88h12v10h13V88h13v96z', CREAM], ['M88 184v-26a12 12 0 0 1 24 0v26zM80 112h10v16H80zM110 112h10v16h-10z', DARK], ['M16 168h16M42 156h16M144 156h16M166 168h16', '#b3a997', 3]),
    // A gem mine.
    drawing(GROUND, ['M6 174l16-72l34-44l50-14l46 26l32 50l10 54z', '#948b7d'], ['M22 102l34-44l50-14l46 26l-56 6z', '#b9b0a1'], ['M62 174v-74h76v74z', '#33231a'], ['M62 172V100M138 172v-72M52 98h96', '#e5b06c', 11],
      ['M78 146l8-18l12 8l10-14l14 24z', '#5fd8f5'], ['M70 144h60l-8 28H78z', RED], [`${oval(86, 175, 8)}${oval(114, 175, 8)}`, '#3c4350'], ['M30 140l8-10l8 10l-8 12zM160 126l7-9l7 9l-7 11z', LAMP]),
  ],
  harbour: [
    // A lighthouse.
    drawing([oval(100, 176, 96, 22), '#ffffff55'], [oval(100, 172, 80, 18), '#f0d9a0'], ['M100 42L0 16v48zM100 42l100-26v48z', '#fff6c966'], ['M72 172l12-114h32l12 114z', '#fff'], ['M82 78h36l2 22H80zM77 122h46l3 23H74z', RED],
      ['M87 30h26v26H87z', LAMP], ['M80 32l20-22l20 22z', RED], ['M78 58h44', '#3c4350', 6], ['M93 172v-12a7 7 0 0 1 14 0v12z', DARK], ['M34 176l10-20l18-2l12 24zM128 180l10-18l18 2l8 12z', '#76808f']),
    // A crane loading a ship at the quay.
    drawing(['M8 150v34M36 150v34M62 150v34', DARK, 7], ['M0 140h72v14H0z', '#e5b06c'], ['M22 138V40h20v98M22 138l20-24l-20-24l20-24l-20-24M8 40h130L32 16v24', LAMP, 5], ['M128 42v26', '#3c4350', 3], ['M112 68h32v20h-32z', '#f58a3c'],
      ['M92 124h32v22H92z', '#58c08a'], ['M126 124h30v22h-30z', LAMP], ['M160 106h28v40h-28z', '#fff'], ['M168 90h12v16h-12zM166 114h16v8h-16z', '#23405f'], ['M76 144h122l-10 36H94z', RED], ['M88 156h98', '#fff', 3], ['M70 182q10 8 20 0q10 8 20 0q10 8 20 0q10 8 20 0q10 8 20 0q10 8 20 0', '#d6f1ff', 5]),
  ],
  snow: [
    // A log cabin.
    drawing([oval(100, 172, 98, 22), '#fff'], ['M130 48h20v44h-20z', '#76808f'], [`${oval(144, 34, 9)}${oval(158, 18, 12)}`, '#fff'], ['M34 174v-66l66-52l66 52v66z', WOOD], ['M60 92h80M36 110h128M32 126h136M32 142h136M32 158h136', '#82502a', 3],
      ['M20 114l80-62l80 62', DARK, 12], ['M20 106l80-62l80 62', '#fff', 14], ['M54 174v-50h30v50z', RED], ['M108 122h36v30h-36z', LAMP], ['M108 122h36v30h-36zM126 122v30M108 137h36', DARK, 3]),
    // An igloo by a fishing hole.
    drawing([oval(100, 156, 98, 36), '#e9f3ff'], ['M16 148a72 84 0 0 1 144 0q-72 20-144 0z', '#fff'], ['M24 118q64 14 128 0M42 88q46 10 92 0M88 66v26M62 93l-6 29M114 93l6 29M36 122l-3 28M140 122l3 28', '#9bb8dc', 3],
      ['M58 164v-20a30 30 0 0 1 60 0v20z', '#d3e6fa'], ['M71 164v-18a17 17 0 0 1 34 0v18z', '#3b4f8a'], [oval(154, 170, 22, 8), '#3f93d1'], ['M88 64V30', DARK, 3], ['M89 28l28 9l-28 10z', RED]),
  ],
  windmill: [
    // The windmill.
    drawing(GROUND, ['M66 178l14-100h40l14 100z', CREAM], ['M74 82q4-32 26-36q22 4 26 36z', '#9a3d2e'], ['M90 178v-20a10 10 0 0 1 20 0v20z', DARK],
      ['M112 62l42-42l16 16l-42 42zM112 86l42 42l-16 16l-42-42zM88 86l-42 42l-16-16l42-42zM88 62L46 20L62 4l42 42z', '#fff'], ['M46 20l108 108M154 20L46 128M126 48l15 15M140 34l15 15M126 100l-15 15M140 114l-15 15M74 100L59 85M60 114L45 99M74 48l15-15M60 34l15-15', '#8d3a24', 4], [oval(100, 74, 7), DARK]),
    // A scarecrow in the cabbages.
    drawing(['M26 112h148l24 74H2z', '#96602c'], ['M34 128h132M26 150h148M18 172h164', '#7a4a2b', 5], [[30, 58, 142, 170].map((x) => oval(x, 168, 10, 8) + oval(x * 0.8 + 20, 136, 9, 7)).join(''), '#8fce5a'],
      ['M100 80v88M42 86h116', DARK, 6], ['M54 76h92v20h-26l4 38H76l4-38H54z', '#3f74c4'], ['M104 108h12v12h-12z', RED], [oval(100, 56, 19), CREAM], ['M70 46l16-6l6-22h16l6 22l16 6z', '#9a3d2e'], ['M93 55h.1M107 55h.1', DARK, 5], ['M93 64q7 5 14 0', DARK, 2]),
  ],
  stars: [
    // An observatory.
    drawing([oval(100, 174, 94, 20), '#4d4896'], ['M112 84l50-50', '#f2cf6b', 20], ['M156 40l12-12', '#fff', 26], ['M40 120a60 62 0 0 1 120 0z', '#dfe3fa'], ['M104 58q12 1 22 6q14 24 12 56h-22q2-36-12-62z', '#1c1447'], ['M124 88l20-32', '#f2cf6b', 14],
      ['M44 120h112v56H44z', '#a79fdc'], ['M38 121h124', '#fff', 7], ['M88 176v-24a12 12 0 0 1 24 0v24zM58 138h14v16H58zM128 138h14v16h-14z', LAMP]),
    // A lander on the moon.
    drawing(['M2 170q20-44 98-44t98 44q-98 36-196 0z', '#c9c6e6'], [`${oval(40, 164, 14, 6)}${oval(106, 174, 17, 6)}${oval(160, 164, 11, 5)}`, '#9c98c6'], ['M62 112l-20 32h-6M108 112l20 32h6', '#fff', 5],
      ['M56 94h58v28H56z', '#f2cf6b'], ['M60 94V70l14-16h22l14 16v24z', '#fff'], [oval(85, 75, 10), '#3f93d1'], ['M85 54V38M160 146V84', '#fff', 3], [`${oval(85, 35, 5)}M161 84h32v22h-32z`, '#f9604a']),
  ],
};
