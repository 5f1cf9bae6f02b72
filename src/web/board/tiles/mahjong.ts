// Mahjong faces, drawn here on a 100×100 square. Characters are outlines, so no font is needed.
import outlines from 'glyphs:一二三四五六七八九万东南西北中发春夏秋冬福喜龙';
import { type Face, face } from './face.ts';

const RED = '#cf2418';
const GREEN = '#0f7a3d';
const BLUE = '#1746a2';
const INK = '#20222e';
const CREAM = '#fffaf0';

function drawn(body: string, en: string, zh: string): Face {
  return face(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${body}</svg>`, en, zh);
}

/** The stroke thickens the brush, whose thin lines would vanish at 32 px. */
function written(character: string, colour: string, size = 104, y = 50): string {
  const place = `translate(50 ${y}) scale(${size / 200})`;
  return `<path d="${outlines[character]}" transform="${place}" fill="${colour}" stroke="${colour}" stroke-width="5" stroke-linejoin="round"/>`;
}

type Spot = readonly [x: number, y: number, colour: string, lean?: number];

const row = (y: number, colour: string, ...xs: number[]): Spot[] => xs.map((x) => [x, y, colour]);

function coins(radius: number, ...spots: Spot[]): string {
  const coin = ([x, y, colour]: Spot): string =>
    `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>` +
    `<circle cx="${x}" cy="${y}" r="${radius * 0.45}" fill="none" stroke="${CREAM}" stroke-width="${radius * 0.22}"/>`;
  return spots.map(coin).join('');
}

function canes(length: number, ...spots: Spot[]): string {
  const end = length / 2 - 3;
  const cane = ([x, y, colour, lean = 0]: Spot): string =>
    `<g transform="translate(${x} ${y}) rotate(${lean})" stroke="${colour}" stroke-linecap="round">` +
    `<path d="M0-${end}V${end}" stroke-width="9" stroke-linecap="butt"/>` +
    `<path d="M-5-${end}H5M-5 0H5M-5 ${end}H5" stroke-width="5.5"/></g>`;
  return spots.map(cane).join('');
}

const BIRD =
  `<path d="M44 60L6 78l17 1-9 15 19-8 1 12 22-30z" fill="${BLUE}"/>` +
  `<path d="M58 78v16m-7 0h14M70 74l3 20m-5 0h13M78 22l17 7-16 6z" fill="${RED}" stroke="${RED}" stroke-width="4" stroke-linejoin="round"/>` +
  `<path d="M64 16L54 4l12 4 5-6 2 14z" fill="${RED}"/>` +
  `<path d="M24 58q20-4 26-26a16 16 0 1 1 31 3q10 42-24 45-22 0-33-22z" fill="${GREEN}"/>` +
  `<path d="M40 60q16 12 28-10" fill="none" stroke="${CREAM}" stroke-width="4" stroke-linecap="round"/>` +
  `<circle cx="69" cy="27" r="4" fill="${CREAM}"/>`;

const INGOT =
  '<g stroke="#8a4a12" stroke-width="4" stroke-linejoin="round"><circle cx="50" cy="42" r="22" fill="#ffd84d"/>' +
  '<path d="M3 34q47 34 94 0Q88 80 68 80H32Q12 80 3 34z" fill="#f2a516"/></g>';

const petal = (index: number): string =>
  `<circle cx="50" cy="24" r="20" fill="#e8508a" transform="rotate(${index * 72} 50 52)"/>`;
const PLUM = `${[0, 1, 2, 3, 4].map(petal).join('')}<circle cx="50" cy="52" r="14" fill="#ffd84d"/>`;

const COINS = [
  coins(46, [50, 50, BLUE]) + coins(14, [50, 50, RED]),
  coins(23, [50, 25, GREEN], [50, 75, BLUE]),
  coins(19, [20, 20, BLUE], [50, 50, RED], [80, 80, GREEN]),
  coins(21, [26, 26, BLUE], [74, 26, GREEN], [26, 74, GREEN], [74, 74, BLUE]),
  coins(17, ...row(19, BLUE, 19, 81), [50, 50, RED], ...row(81, BLUE, 19, 81)),
  coins(15, ...row(16, GREEN, 32, 68), ...row(53, RED, 32, 68), ...row(84, RED, 32, 68)),
  coins(
    12,
    [18, 13, GREEN],
    [50, 24, GREEN],
    [82, 35, GREEN],
    ...row(61, RED, 34, 66),
    ...row(87, RED, 34, 66),
  ),
  coins(12, ...[12.5, 37.5, 62.5, 87.5].flatMap((y) => row(y, INK, 35, 65))),
  coins(15, ...row(17, BLUE, 17, 50, 83), ...row(50, RED, 17, 50, 83), ...row(83, GREEN, 17, 50, 83)),
];

const CANES = [
  BIRD,
  canes(46, [50, 25, BLUE], [50, 75, GREEN]),
  canes(46, [50, 25, RED], ...row(75, GREEN, 24, 76)),
  canes(46, ...row(25, BLUE, 28, 72), ...row(75, GREEN, 28, 72)),
  canes(44, ...row(24, GREEN, 16, 84), [50, 50, RED], ...row(76, GREEN, 16, 84)),
  canes(46, ...row(25, GREEN, 20, 50, 80), ...row(75, GREEN, 20, 50, 80)),
  canes(30, [50, 16, RED], ...row(50, BLUE, 20, 50, 80), ...row(84, BLUE, 20, 50, 80)),
  canes(42, ...row(24, GREEN, 12, 88), [36, 26, GREEN, 35], [64, 26, GREEN, -35]) +
    canes(42, ...row(76, GREEN, 12, 88), [36, 74, GREEN, -35], [64, 74, GREEN, 35]),
  canes(30, ...[16, 50, 84].flatMap((y) => [...row(y, INK, 18, 82), ...row(y, RED, 50)])),
];

const NUMERALS = '一二三四五六七八九';

const coin = (n: number): Face => drawn(COINS[n - 1], `${n} of dots`, `${NUMERALS[n - 1]}筒`);
const cane = (n: number): Face => drawn(CANES[n - 1], `${n} of bamboo`, `${NUMERALS[n - 1]}条`);
const myriad = (n: number): Face =>
  drawn(
    written(NUMERALS[n - 1], INK, 66, 25) + written('万', RED, 56, 75),
    `${n} of characters`,
    `${NUMERALS[n - 1]}万`,
  );

function sealed(shape: string, colour: string, character: string, en: string): Face {
  return drawn(`<path d="${shape}" fill="${colour}"/>${written(character, CREAM, 70)}`, en, character);
}

const DISC = 'M50 2a48 48 0 1 0 .1 0z';
const DIAMOND = 'M50-4l54 54-54 54-54-54z';
const SQUARE = 'M16 5h68q11 0 11 11v68q0 11-11 11H16Q5 95 5 84V16Q5 5 16 5z';
const BLOSSOM = 'M22 22a29 29 0 0 1 56 0a29 29 0 0 1 0 56a29 29 0 0 1-56 0a29 29 0 0 1 0-56z';
const HEXAGON = 'M25 6h50l25 44-25 44H25L0 50z';
const FRAME = `<path d="M18 8h64v84H18z" fill="none" stroke="${BLUE}" stroke-width="9" stroke-linejoin="round"/>`;

/** The first 21 are the easy board's, and differ the most. There is no 二万: at 32 px it passes for 三万. */
export const FACES: readonly Face[] = [
  drawn(written('中', RED), 'Red dragon', '红中'),
  drawn(written('发', GREEN), 'Green dragon', '发财'),
  coin(1),
  cane(1),
  sealed(DIAMOND, RED, '福', 'Fortune'),
  drawn(written('东', INK), 'East', '东风'),
  coin(3),
  myriad(1),
  cane(3),
  drawn(FRAME, 'White dragon', '白板'),
  sealed(BLOSSOM, GREEN, '春', 'Spring'),
  coin(5),
  myriad(5),
  cane(2),
  drawn(written('北', BLUE), 'North', '北风'),
  coin(9),
  cane(8),
  sealed(HEXAGON, BLUE, '冬', 'Winter'),
  coin(2),
  myriad(8),
  cane(6),
  drawn(written('南', '#8a2a8f'), 'South', '南风'),
  coin(4),
  myriad(3),
  cane(5),
  sealed(DISC, '#c96a00', '秋', 'Autumn'),
  coin(8),
  drawn(written('西', '#8a4a12'), 'West', '西风'),
  myriad(9),
  cane(4),
  coin(6),
  sealed(SQUARE, '#8a2a8f', '夏', 'Summer'),
  myriad(4),
  cane(9),
  coin(7),
  drawn(written('龙', '#c96a00'), 'Dragon', '龙'),
  myriad(7),
  cane(7),
  drawn(written('喜', '#c2185b'), 'Joy', '喜'),
  drawn(PLUM, 'Plum blossom', '梅花'),
  myriad(6),
  drawn(INGOT, 'Gold ingot', '元宝'),
];
