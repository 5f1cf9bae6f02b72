import type { HeadStart } from '../../../game/head-start.ts';
import { count } from '../../i18n/en.ts';
import { withWords } from '../../i18n/index.ts';

const en = {
  twoPlayers: 'Two players',
  players: ['Panda', 'Fox'],
  seating: 'How you sit',
  faceToFace: 'Face to face',
  sideBySide: 'Side by side',
  headStartOf: (name: string) => `${name}’s head start`,
  headStarts: { 0: 'None', 0.25: 'A quarter', 0.5: 'Half' },
  headStartNote: 'With a head start, some of the pairs are already gone.',
  tally: (panda: number, fox: number) => `Wins: Panda ${panda}, Fox ${fox}`,
  resetTally: 'Back to 0 : 0',
  winCount: (n: number) => count(n, 'win'),
  restartWarning: 'This race counts for nobody, and a new one starts.',
  wins: (name: string) => `${name} wins!`,
  tilesToGo: (n: number) => `${n} left`,
  newRace: 'Start over',
  rematch: 'Rematch',
  evenItOut: 'Make it closer',
  offer: (name: string, share: HeadStart) =>
    `${name} starts ${{ 0: 'with no head start', 0.25: 'a quarter ahead', 0.5: 'halfway there' }[share]}`,
};

const zh: typeof en = {
  twoPlayers: '双人同屏',
  players: ['熊猫', '狐狸'],
  seating: '怎么坐',
  faceToFace: '面对面',
  sideBySide: '并排坐',
  headStartOf: (name) => `让${name}先消`,
  headStarts: { 0: '不让', 0.25: '四分之一', 0.5: '一半' },
  headStartNote: '被让的一方，开局时已经消掉了一部分牌。',
  tally: (panda, fox) => `比分：熊猫 ${panda}，狐狸 ${fox}`,
  resetTally: '比分清零',
  winCount: (n) => `${n} 胜`,
  restartWarning: '这一局不计输赢，重新开一局。',
  wins: (name) => `${name}赢了！`,
  tilesToGo: (n) => `剩 ${n} 张`,
  newRace: '重新开始',
  rematch: '再来一局',
  evenItOut: '来一局势均力敌的',
  offer: (name, share) => (share ? `让${name}先消${share === 0.5 ? '一半' : '四分之一'}` : `这次不让${name}`),
};

export const t = withWords(en, zh);
