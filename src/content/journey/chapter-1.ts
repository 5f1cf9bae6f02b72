// First steps: straight links, one turn, two, round the outside.
import type { JourneyLevel } from './level.ts';

// biome-ignore format: pictures
export const LEVELS: readonly JourneyLevel[] = [
  {
    name: { en: 'Hand in hand', zh: '手拉手' },
    kinds: 8, gravity: ['none'], parSeconds: 30,
    layout: [
      'oooo',
      'oooo',
      'oooo',
      'oooo',
    ],
    board: [
      [1, 1, 2, 2],
      [3, 4, 4, 3],
      [5, 6, 6, 7],
      [5, 8, 8, 7],
    ],
  },
  {
    name: { en: 'Round the corner', zh: '拐个弯' },
    kinds: 6, gravity: ['none'], parSeconds: 30,
    layout: [
      '.ooo',
      'o.oo',
      'oo.o',
      'ooo.',
    ],
    board: [
      [0, 1, 2, 3],
      [1, 0, 4, 5],
      [2, 4, 0, 6],
      [3, 5, 6, 0],
    ],
  },
  {
    name: { en: 'Across the stream', zh: '过小河' },
    kinds: 8, gravity: ['none'], parSeconds: 40,
    layout: [
      'oo.oo',
      'oo.oo',
      'oo.oo',
      'oo.oo',
    ],
    board: [
      [5, 1, 0, 2, 6],
      [6, 2, 0, 1, 5],
      [7, 3, 0, 4, 8],
      [8, 4, 0, 3, 7],
    ],
  },
  {
    name: { en: 'Round the outside', zh: '绕外圈' },
    kinds: 7, gravity: ['none'], parSeconds: 50,
    layout: [
      'ooooo',
      'ooooo',
      'ooooo',
      'ooooo',
    ],
    board: [
      [4, 5, 4, 5, 2],
      [5, 6, 3, 1, 3],
      [1, 4, 1, 6, 1],
      [4, 7, 5, 2, 7],
    ],
  },
  {
    name: { en: 'Which one first?', zh: '先连哪一对' },
    kinds: 4, gravity: ['none'], parSeconds: 105, puzzle: true,
    layout: [
      'ooo.',
      'oooo',
      'oooo',
      '.ooo',
    ],
    board: [
      [2, 3, 3, 0],
      [3, 2, 4, 4],
      [2, 4, 1, 2],
      [0, 1, 4, 3],
    ],
  },
  {
    name: { en: 'Picture frame', zh: '相框' },
    kinds: 4, gravity: ['none'], parSeconds: 35,
    layout: [
      'oooooo',
      'o....o',
      'o....o',
      'o....o',
      'oooooo',
    ],
  },
  {
    name: { en: 'Stairs', zh: '台阶' },
    kinds: 5, gravity: ['none'], parSeconds: 45,
    layout: [
      'oo....',
      'oo....',
      'oooo..',
      'oooo..',
      'oooooo',
      'oooooo',
    ],
  },
  {
    name: { en: 'Doughnut', zh: '甜甜圈' },
    kinds: 7, gravity: ['none'], parSeconds: 55,
    layout: [
      '.oooo.',
      'oooooo',
      'oo..oo',
      'oo..oo',
      'oooooo',
      '.oooo.',
    ],
  },
  {
    name: { en: 'Chocolate', zh: '巧克力' },
    kinds: 8, gravity: ['none'], parSeconds: 65,
    layout: [
      'ooooo',
      'ooooo',
      'ooooo',
      'ooooo',
      'ooooo',
      'ooooo',
    ],
  },
  {
    name: { en: 'Ball of wool', zh: '毛线团' },
    kinds: 5, gravity: ['none'], parSeconds: 150, puzzle: true,
    layout: [
      '.oooo.',
      'oooooo',
      'oooooo',
      '.oooo.',
    ],
    board: [
      [0, 4, 3, 5, 2, 0],
      [1, 3, 4, 5, 2, 5],
      [3, 1, 2, 3, 1, 4],
      [0, 2, 1, 5, 4, 0],
    ],
  },
  {
    name: { en: 'Smile', zh: '笑脸' },
    kinds: 5, gravity: ['none'], parSeconds: 35,
    layout: [
      'oo..oo',
      'oo..oo',
      '......',
      'o....o',
      'oo..oo',
      '.oooo.',
    ],
  },
  {
    name: { en: 'Ladder', zh: '梯子' },
    kinds: 7, gravity: ['none'], parSeconds: 50,
    layout: [
      'o....o',
      'oooooo',
      'o....o',
      'oooooo',
      'o....o',
      'oooooo',
      'o....o',
    ],
  },
  {
    name: { en: 'Little bridge', zh: '小桥' },
    kinds: 8, gravity: ['none'], parSeconds: 65,
    layout: [
      '..oooo..',
      'oooooooo',
      'oooooooo',
      'oo....oo',
      'oo....oo',
      'oo....oo',
    ],
  },
  {
    name: { en: 'Building blocks', zh: '积木' },
    kinds: 10, gravity: ['none'], parSeconds: 75,
    layout: [
      'ooo.ooo',
      'ooo.ooo',
      'ooo.ooo',
      '.......',
      'ooo.ooo',
      'ooo.ooo',
      'ooo.ooo',
    ],
  },
  {
    name: { en: 'Tick-tock', zh: '滴答滴答' },
    kinds: 10, gravity: ['none'], parSeconds: 95, limitSeconds: 150,
    layout: [
      'oooooo',
      'oooooo',
      'oooooo',
      'oooooo',
      'oooooo',
      'oooooo',
      'oooooo',
    ],
  },
];
