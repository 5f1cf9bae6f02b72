// Mahjong faces, drawn here on a 100×100 square. Characters are outlines, so no font is needed.
import outlines from 'glyphs:一五九万东南西北中发春夏秋冬福喜龙';
import { type Face, face } from './face.ts';
import { BLUE, BROWN, CREAM, GREEN, INK, ORANGE, PICTURES, PURPLE, RED } from './mahjong-pictures.ts';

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

function canes(length: number, width: number, ...spots: Spot[]): string {
  const end = length / 2 - 3;
  const cane = ([x, y, colour, lean = 0]: Spot): string =>
    `<g transform="translate(${x} ${y}) rotate(${lean})" stroke="${colour}" stroke-linecap="round">` +
    `<path d="M0-${end}V${end}" stroke-width="${width}" stroke-linecap="butt"/>` +
    `<path d="${[-end, 0, end].map((at) => `M-${width / 2} ${at}h${width}`).join('')}" stroke-width="6"/></g>`;
  return spots.map(cane).join('');
}

const NUMERALS = '一二三四五六七八九';

const dots = (n: number, body: string): Face => drawn(body, `${n} of dots`, `${NUMERALS[n - 1]}筒`);
const bamboo = (n: number, body: string): Face => drawn(body, `${n} of bamboo`, `${NUMERALS[n - 1]}条`);

function myriad(n: number, numeralColour: string, myriadColour: string, behind = ''): Face {
  const body = behind + written(NUMERALS[n - 1], numeralColour, 58, 25) + written('万', myriadColour, 52, 76);
  return drawn(body, `${n} of characters`, `${NUMERALS[n - 1]}万`);
}

function banner(y: number, colour: string): string {
  return `<rect x="2" y="${y}" width="96" height="50" rx="10" fill="${colour}"/>`;
}

function sealed(shape: string, colour: string, character: string, en: string, ink = CREAM): Face {
  return drawn(`<path d="${shape}" fill="${colour}"/>${written(character, ink, 70)}`, en, character);
}

const DISC = 'M50 2a48 48 0 1 0 .1 0z';
const DIAMOND = 'M50-4l54 54-54 54-54-54z';
const SQUARE = 'M16 5h68q11 0 11 11v68q0 11-11 11H16Q5 95 5 84V16Q5 5 16 5z';
const BLOSSOM = 'M22 22a29 29 0 0 1 56 0a29 29 0 0 1 0 56a29 29 0 0 1-56 0a29 29 0 0 1 0-56z';
const HEXAGON = 'M25 6h50l25 44-25 44H25L0 50z';
const FRAME = `<path d="M18 8h64v84H18z" fill="none" stroke="${BLUE}" stroke-width="9" stroke-linejoin="round"/>`;

/** Most of the characters and bamboos pass for each other at 31 px, so pictures take their places. */
export const FACES: readonly Face[] = [
  drawn(written('中', RED), 'Red dragon', '红中'),
  drawn(written('发', GREEN), 'Green dragon', '发财'),
  dots(1, coins(46, [50, 50, BLUE]) + coins(14, [50, 50, RED])),
  bamboo(1, PICTURES.bird),
  sealed(DIAMOND, RED, '福', 'Fortune'),
  drawn(FRAME, 'White dragon', '白板'),
  drawn(PICTURES.ingot, 'Gold ingot', '元宝'),
  myriad(9, INK, CREAM, banner(50, RED)),
  dots(
    9,
    coins(15, ...row(17, BLUE, 17, 50, 83), ...row(50, RED, 17, 50, 83), ...row(83, GREEN, 17, 50, 83)),
  ),
  drawn(PICTURES.moon, 'Moon', '月亮'),
  sealed(DISC, '#ffc21f', '秋', 'Autumn', INK),
  drawn(PICTURES.taiji, 'Yin and yang', '太极'),
  myriad(5, CREAM, RED, banner(0, BLUE)),
  drawn(PICTURES.pagoda, 'Pagoda', '宝塔'),
  drawn(PICTURES.fan, 'Fan', '扇子'),
  dots(4, coins(21, [26, 26, BLUE], [74, 26, GREEN], [26, 74, GREEN], [74, 74, BLUE])),
  sealed(SQUARE, PURPLE, '夏', 'Summer'),
  dots(5, coins(17, ...row(19, BLUE, 19, 81), [50, 50, RED], ...row(81, BLUE, 19, 81))),
  drawn(PICTURES.lotus, 'Lotus', '荷花'),
  drawn(PICTURES.teapot, 'Teapot', '茶壶'),
  bamboo(3, canes(46, 15, [50, 25, RED], ...row(75, GREEN, 20, 80))),
  sealed(BLOSSOM, GREEN, '春', 'Spring'),
  drawn(PICTURES.bowl, 'Rice bowl', '饭碗'),
  drawn(PICTURES.lantern, 'Lantern', '灯笼'),
  dots(3, coins(19, [20, 20, BLUE], [50, 50, RED], [80, 80, GREEN])),
  bamboo(2, canes(46, 16, [50, 25, BLUE], [50, 75, BLUE])),
  drawn(written('东', INK), 'East', '东风'),
  dots(6, coins(15, ...row(16, GREEN, 32, 68), ...row(53, RED, 32, 68), ...row(84, RED, 32, 68))),
  drawn(written('北', BLUE), 'North', '北风'),
  drawn(PICTURES.plum, 'Plum blossom', '梅花'),
  drawn(written('西', BROWN), 'West', '西风'),
  bamboo(
    8,
    canes(42, 9, ...row(24, GREEN, 10, 90), [36, 26, GREEN, 35], [64, 26, GREEN, -35]) +
      canes(42, 9, ...row(76, GREEN, 10, 90), [36, 74, GREEN, -35], [64, 74, GREEN, 35]),
  ),
  drawn(PICTURES.mountains, 'Mountains', '青山'),
  myriad(1, INK, RED),
  drawn(written('南', PURPLE), 'South', '南风'),
  drawn(written('龙', ORANGE), 'Dragon', '龙'),
  drawn(PICTURES.gourd, 'Gourd', '葫芦'),
  dots(2, coins(23, [50, 25, ORANGE], [50, 75, INK])),
  drawn(written('喜', '#c2185b'), 'Joy', '喜'),
  drawn(PICTURES.fish, 'Carp', '鲤鱼'),
  drawn(PICTURES.umbrella, 'Parasol', '纸伞'),
  sealed(HEXAGON, '#8fd0f5', '冬', 'Winter', BLUE),
];
