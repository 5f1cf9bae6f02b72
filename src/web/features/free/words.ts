import { withWords } from '../../i18n/index.ts';

const en = {
  ghost: 'Ghost',
  challengeIntro: (time: string) => `The ghost cleared this board in ${time}. Can you beat it?`,
  beatGhost: 'You beat the ghost!',
  ghostWon: 'The ghost was faster',
  linkProblems: {
    'too-large': 'This link is too long to be a challenge.',
    'not-json': 'This link is incomplete. Ask for it again, and copy all of it.',
    newer: 'This link is from a newer version of the game.',
    malformed: 'This link does not hold a board that can be played.',
  },

  size: 'Size',
  presets: ['Tiny', 'Small', 'Medium', 'Largest'],
  rows: 'Rows',
  columns: 'Columns',
  addTerrain: 'Add terrain',
  withClock: 'With a clock',
  replaceWarning: 'The board that you have not finished will be gone.',
  newBoard: 'Options',
  nextBoard: 'Next board',
  lightUp: 'Light up a picked tile’s twins',
  preview: 'Show where tiles will slide',
  playOn: 'Play on',
  playOnNote: 'You can finish it without the clock.',
  unfinishedTry: (time: string) => `You left a try unfinished, at ${time}.`,
};

const zh: typeof en = {
  ghost: '影子',
  challengeIntro: (time) => `影子用 ${time} 消完了这副牌。你能更快吗？`,
  beatGhost: '你赢了影子！',
  ghostWon: '影子更快一些',
  linkProblems: {
    'too-large': '这个链接太长，不是挑战链接。',
    'not-json': '这个链接不完整，请让对方重新发送完整的链接。',
    newer: '这个链接来自更新版本的游戏。',
    malformed: '这个链接里没有可以玩的牌局。',
  },

  size: '大小',
  presets: ['迷你', '小', '中', '最大'],
  rows: '行数',
  columns: '列数',
  addTerrain: '加上地形',
  withClock: '限时',
  replaceWarning: '还没玩完的那一盘将被替换。',
  newBoard: '选项',
  nextBoard: '下一盘',
  lightUp: '点亮相同的牌',
  preview: '预览牌会滑到哪里',
  playOn: '接着玩',
  playOnNote: '可以不限时，把这一盘玩完。',
  unfinishedTry: (time) => `你上次没玩完，已经用了 ${time}。`,
};

export const t = withWords(en, zh);
