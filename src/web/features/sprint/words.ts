import { withWords } from '../../i18n/index.ts';
import { en as onlineEn, zh as onlineZh } from '../../online/words.ts';

const en = {
  ...onlineEn,
  sprint: 'Sprint',
  sprintIntro: 'Three boards on one clock, with no hints and no pause. How fast can you go?',
  restartKey: 'R starts again at once.',
  ownBest: 'Your best',
  bestTimes: 'Best times',
  boardNumber: (n: number) => `Board ${n}`,
  boardLabel: 'Board',
  againstBest: 'Against best',
  ghost: 'Ghost',
  beatGhost: 'You beat the ghost!',
  ghostWon: 'The ghost was faster',
  sprintDone: 'Finished!',
  periods: { week: 'This week', all: 'All time' },
  nobodyYet: 'Nobody has finished a sprint yet. Be the first!',
  raceThis: (name: string) => `Race ${name}’s ghost`,
  watchThis: (name: string) => `Watch ${name}’s run`,
  provedLegal:
    'The server deals and times each run, and replays it. That proves that a run is legal, and not that a human played it.',
  serverTime: 'Server’s time',
  placesOfBest: 'These places are those of your faster run.',
  clockRunsOn: 'The server’s clock runs until this run reaches it.',
  notTimed: 'The server did not answer in time, so this run is not ranked.',
  ghostUnranked: 'A race against a ghost is not ranked.',
};

const zh: typeof en = {
  ...onlineZh,
  sprint: '冲刺',
  sprintIntro: '连消三盘，一起计时，没有提示，不能暂停。你能有多快？',
  restartKey: '按 R 键立即重来。',
  ownBest: '你的最快',
  bestTimes: '最快纪录',
  boardNumber: (n) => `第 ${n} 盘`,
  boardLabel: '盘数',
  againstBest: '对比最快',
  ghost: '影子',
  beatGhost: '你赢了影子！',
  ghostWon: '影子更快一些',
  sprintDone: '完成！',
  periods: { week: '本周', all: '总榜' },
  nobodyYet: '还没有人完成冲刺，来当第一个吧！',
  raceThis: (name) => `和 ${name} 的影子比一比`,
  watchThis: (name) => `看 ${name} 的回放`,
  provedLegal: '每一局都由服务器发牌、计时并重放核对。这能证明成绩符合规则，但不能证明是真人玩的。',
  serverTime: '服务器计时',
  placesOfBest: '名次按你更快的那一局计算。',
  clockRunsOn: '成绩送达之前，服务器会继续计时。',
  notTimed: '服务器没有及时响应，这一局不计入排名。',
  ghostUnranked: '和影子比赛不计入排名。',
};

export const t = withWords(en, zh);
