import { withWords } from '../../i18n/index.ts';

const en = {
  ghost: 'Ghost',
  challengeIntro: (time: string) => `The ghost cleared this board in ${time}. Can you beat it?`,
  unfinishedTry: (time: string) => `You left a try unfinished, at ${time}.`,
  beatGhost: 'You beat the ghost!',
  ghostWon: 'The ghost was faster',
  linkProblems: {
    'too-large': 'This link is too long to be a challenge.',
    'not-json': 'This link is incomplete. Ask for it again, and copy all of it.',
    newer: 'This link is from a newer version of the game.',
    malformed: 'This link does not hold a board that can be played.',
  },
};

const zh: typeof en = {
  ghost: '影子',
  challengeIntro: (time) => `影子用 ${time} 消完了这副牌。你能更快吗？`,
  unfinishedTry: (time) => `你上次没玩完，已经用了 ${time}。`,
  beatGhost: '你赢了影子！',
  ghostWon: '影子更快一些',
  linkProblems: {
    'too-large': '这个链接太长，不是挑战链接。',
    'not-json': '这个链接不完整，请让对方重新发送完整的链接。',
    newer: '这个链接来自更新版本的游戏。',
    malformed: '这个链接里没有可以玩的牌局。',
  },
};

export const t = withWords(en, zh);
