import type { HeadStart } from '../../../game/head-start.ts';
import { withWords } from '../../i18n/index.ts';
import { en as matchEn, zh as matchZh } from '../../match/words.ts';

const en = {
  ...matchEn,
  deck: 'A deck',
  players: ['Panda', 'Fox'],
  seating: 'How you sit',
  faceToFace: 'Face to face',
  sideBySide: 'Side by side',
  headStartFor: (name: string) => `${name}’s head start`,
  shares: { 0: 'None', 0.25: 'A quarter', 0.5: 'Half' },
  noHeadStartNote: 'A deck has no head starts and no items.',
  headStartNote: 'With a head start, some of the pairs are already gone.',
  evenItOut: 'Make it closer',
  offer: (name: string, share: HeadStart) =>
    `${name} starts ${{ 0: 'with no head start', 0.25: 'a quarter ahead', 0.5: 'halfway there' }[share]}`,
};

const zh: typeof en = {
  ...matchZh,
  deck: '卡组',
  players: ['熊猫', '狐狸'],
  seating: '怎么坐',
  faceToFace: '面对面',
  sideBySide: '并排坐',
  headStartFor: (name) => `让${name}先消`,
  shares: { 0: '不让', 0.25: '四分之一', 0.5: '一半' },
  noHeadStartNote: '玩卡组时不让牌，也没有道具。',
  headStartNote: '被让的一方，开局时已经消掉了一部分牌。',
  evenItOut: '来一局势均力敌的',
  offer: (name, share) => (share ? `让${name}先消${share === 0.5 ? '一半' : '四分之一'}` : `这次不让${name}`),
};

export const t = withWords(en, zh);
