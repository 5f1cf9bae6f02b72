import { count } from '../../i18n/en.ts';
import { withWords } from '../../i18n/index.ts';

const en = {
  coach: 'Coach',
  downloadReplay: 'Save replay',
  play: 'Play',
  stepBack: 'Step back',
  stepOn: 'Step forward',
  position: 'Position in the replay',
  speed: (times: number) => `Speed ×${times}`,
  whichBoard: 'Which board',
  playerNumber: (n: number) => `Player ${n}`,
  brokenReplay: (action?: number) =>
    action === undefined
      ? 'This replay breaks the rules.'
      : `This replay breaks the rules at action ${action}.`,

  thinking: 'Looking over your game…',
  noPairs: 'No pair was taken on this board.',
  timePerPair: 'Seconds for each pair',
  chartSummary: (pairs: number, typical: string) => `${count(pairs, 'pair')}, typically ${typical} s each`,
  stalls: 'Your longest searches',
  stall: (pair: number, seconds: string, open: number) =>
    `Pair ${pair} took ${seconds} s, with ${count(open, 'pair')} open`,
  deadBoard: 'Where the board was lost',
  turning: (pair: number) =>
    `Pair ${pair} (red) left no way to clear the board. The gold pair would have kept it clearable.`,
  unproved: 'The board ran out of moves, and the solver could not prove which pair lost it.',
  retryFromHere: 'Try again from here',

  challengeText: (time: string) =>
    `Whoever opens this plays the same board against the ghost of this run (${time}).`,
  challengeLink: 'Challenge link',
  raceBest: (time: string) => `Race my best (${time})`,
};

const zh: typeof en = {
  coach: '教练',
  downloadReplay: '保存回放',
  play: '播放',
  stepBack: '上一步',
  stepOn: '下一步',
  position: '回放进度',
  speed: (times) => `${times} 倍速`,
  whichBoard: '选择牌局',
  playerNumber: (n) => `玩家 ${n}`,
  brokenReplay: (action) =>
    action === undefined ? '这份回放不符合规则。' : `这份回放的第 ${action} 步不符合规则。`,

  thinking: '正在复盘…',
  noPairs: '这一盘还没有消过牌。',
  timePerPair: '每一对用了几秒',
  chartSummary: (pairs, typical) => `共 ${pairs} 对，通常每对 ${typical} 秒`,
  stalls: '找得最久的几次',
  stall: (pair, seconds, open) => `第 ${pair} 对找了 ${seconds} 秒，当时有 ${open} 对能消`,
  deadBoard: '从哪一步变成死局',
  turning: (pair) => `消掉第 ${pair} 对（红色）后就再也消不完了。改消金色那一对，就还能消完。`,
  unproved: '这一盘走进了死局，但没能算出是哪一步造成的。',
  retryFromHere: '从这里重来',

  challengeText: (time) => `朋友打开后，就能用同一副牌和这一局的影子（${time}）比赛。`,
  challengeLink: '挑战链接',
  raceBest: (time) => `挑战我的最快纪录（${time}）`,
};

export const t = withWords(en, zh);
