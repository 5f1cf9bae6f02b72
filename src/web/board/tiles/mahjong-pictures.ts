// The mahjong set's colours and pictures, drawn here on a 100×100 square.

export const RED = '#cf2418';
export const GREEN = '#0f7a3d';
export const BLUE = '#1746a2';
export const PURPLE = '#8a2a8f';
export const BROWN = '#8a4a12';
export const ORANGE = '#e07b00';
export const INK = '#20222e';
export const CREAM = '#fffaf0';
const GOLD = '#ffd84d';
const PINK = '#e8508a';
const SKY = '#2f9be0';

const shape = (colour: string, path: string): string => `<path d="${path}" fill="${colour}"/>`;
const disc = (colour: string, x: number, y: number, radius: number): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;
const line = (colour: string, width: number, path: string): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
const outlined = (body: string): string =>
  `<g stroke="${BROWN}" stroke-width="4" stroke-linejoin="round">${body}</g>`;
const turned = (degrees: number, body: string): string =>
  `<g transform="rotate(${degrees} 50 52)">${body}</g>`;

export const PICTURES = {
  bird:
    shape(BLUE, 'M44 60L6 78l17 1-9 15 19-8 1 12 22-30z') +
    line(RED, 4, 'M58 78v16m-7 0h14M70 74l3 20m-5 0h13') +
    shape(RED, 'M77 19l22 10-21 9zM64 16L54 4l12 4 5-6 2 14z') +
    shape(GREEN, 'M24 58q20-4 26-26a16 16 0 1 1 31 3q10 42-24 45-22 0-33-22z') +
    line(CREAM, 4, 'M40 60q16 12 28-10') +
    disc(CREAM, 69, 27, 4),
  ingot: outlined(disc(GOLD, 50, 42, 22) + shape('#f2a516', 'M3 34q47 34 94 0Q88 80 68 80H32Q12 80 3 34z')),
  plum:
    [0, 72, 144, 216, 288].map((degrees) => turned(degrees, disc(PINK, 50, 24, 20))).join('') +
    disc(GOLD, 50, 52, 14),
  fan:
    shape(PURPLE, 'M0 38a66 66 0 0 1 100 0L70 64a27 27 0 0 0-40 0z') +
    line(CREAM, 3, 'M41 55L29 21M59 55l12-34') +
    line(BROWN, 5, 'M30 63l27 25M70 63L43 88M50 57v24'),
  gourd:
    line(GREEN, 6, 'M50 16q0-11 12-12') +
    outlined(shape('#f2a516', 'M40 46a18 18 0 1 1 20 0a26 26 0 1 1-20 0z')) +
    line(RED, 7, 'M38 46h24q14-2 20 10'),
  lantern:
    line(ORANGE, 6, 'M50 3v10M50 74v23M40 84v13M60 84v13') +
    shape(RED, 'M34 16h32a30 29 0 0 1 0 58H34a30 29 0 0 1 0-58z') +
    line(GOLD, 3, 'M38 18q-22 27 0 54M62 18q22 27 0 54M50 18v54') +
    line(INK, 9, 'M36 15h28M36 75h28'),
  fish:
    shape(RED, 'M68 50l31-26-7 26 7 26zM30 32l26-16 2 22zM34 68l18 14 2-18z') +
    shape(ORANGE, 'M1 50q32-46 78 0q-46 46-78 0z') +
    line(CREAM, 4, 'M30 37q9 13 0 26M46 39q7 11 0 22') +
    disc(INK, 18, 47, 4),
  taiji:
    disc(INK, 50, 50, 47) +
    shape('#fff', 'M50 7a43 43 0 0 0 0 86a21.5 21.5 0 0 1 0-43a21.5 21.5 0 0 0 0-43z') +
    disc(INK, 50, 28, 7) +
    disc('#fff', 50, 72, 7),
  lotus:
    shape(GREEN, 'M4 82q46-22 92 0q-46 24-92 0z') +
    shape(PINK, 'M50 76Q8 78 2 38q34-2 48 38q14-40 48-38q-6 40-48 38z') +
    shape('#f7a1c4', 'M50 76Q16 58 21 18q20 8 29 30q9-22 29-30q5 40-29 58z') +
    shape(PINK, 'M50 76Q22 42 50 6q28 36 0 70z'),
  teapot:
    line(BLUE, 7, 'M74 44q22-6 22 12T74 74') +
    shape(BLUE, 'M0 36h12l12 18v22Q8 68 0 36z') +
    shape(SKY, 'M34 34h32a31 30 0 0 1 0 52H34a31 30 0 0 1 0-52z') +
    shape(BLUE, 'M31 36q19-22 38 0z') +
    disc(BLUE, 50, 20, 7) +
    line(CREAM, 5, 'M32 60q9-10 18 0t18 0'),
  pagoda:
    shape(RED, 'M40 24h20v26h6v22h6v27H28V72h6V50h6z') +
    shape(
      INK,
      'M50 0q6 20 26 22l-5 8H29l-5-8Q44 20 50 0zM38 40h24q8 7 24 6l-6 9H20l-6-9q16 1 24-6zM32 64h36q12 8 30 6l-7 10H9L2 70q18 2 30-6z',
    ) +
    shape(GOLD, 'M43 99v-8a7 7 0 0 1 14 0v8z'),
  mountains:
    disc(RED, 82, 18, 14) +
    shape('#5cb88a', 'M44 92l28-48 28 48z') +
    shape(GREEN, 'M0 92L36 10l40 82z') +
    shape('#cfeee0', 'M36 16l11 23-10-5-11 6z'),
  moon:
    shape(BLUE, 'M50 3a47 47 0 1 0 45 62A39 39 0 0 1 50 3z') +
    shape(ORANGE, 'M76 12l5 13 13 5-13 5-5 13-5-13-13-5 13-5z'),
  umbrella: turned(
    28,
    line(BROWN, 6, 'M50 6v84q0 9-10 8') +
      shape('#12a5a0', 'M0 50Q20 20 50 12q30 8 50 38q-50 12-100 0z') +
      line(CREAM, 3, 'M48 17L27 52M52 17l21 35M50 17v37'),
  ),
  bowl:
    line(RED, 5, 'M52 36L84 4M62 38l34-24') +
    outlined(shape('#fff', 'M14 50q4-22 22-20q14-12 28 0q18-2 22 20z')) +
    shape(INK, 'M4 48h92q-2 30-28 39v9H32v-9Q6 78 4 48z') +
    line(GOLD, 5, 'M22 63h56'),
};
