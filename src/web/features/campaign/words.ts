import { withWords } from '../../i18n/index.ts';

const en = {
  noReplay: 'This game’s replay was not kept.',

  level: 'Level',
  hints: 'Hints',

  levelCleared: (n: number) => `Level ${n} cleared!`,
  levelBonus: 'Level bonus',
  secondsSaved: 'Seconds saved',
  multiplier: 'Level multiplier',
  withRefunds: 'with 3 a pair',
  bonusTotal: 'Total bonus',
  reward: 'You earn a life and a hint',
  won: 'You win!',
  wonDetail: 'All 11 levels cleared',
  lost: 'Game over',
  ranked: (place: number) => (place === 1 ? 'A new best score!' : `Number ${place} on the leaderboard!`),
  unnamed: 'Player',
  allLevels: 'All',
  noScores: 'No scores yet. Finish a game, and yours goes here.',
  clearScores: 'Clear',
  clearScoresQuestion: (difficulty: string) => `Clear the ${difficulty} scores?`,
  cannotUndo: 'This cannot be undone.',
  upNext: (n: number, all: number) => `Next: level ${n} of ${all}`,
};

const zh: typeof en = {
  noReplay: '这一局没有留下回放。',

  level: '关卡',
  hints: '提示',

  levelCleared: (n) => `第 ${n} 关完成！`,
  levelBonus: '过关奖励',
  secondsSaved: '省下的秒数',
  multiplier: '关卡倍数',
  withRefunds: '含每对 3 秒',
  bonusTotal: '奖励合计',
  reward: '获得一条生命和一个提示',
  won: '恭喜通关！',
  wonDetail: '11 关全部完成',
  lost: '游戏结束',
  ranked: (place) => (place === 1 ? '刷新最高纪录！' : `排行榜第 ${place} 名！`),
  unnamed: '玩家',
  allLevels: '通关',
  noScores: '还没有成绩。玩完一局，你的名字就会出现在这里。',
  clearScores: '清空',
  clearScoresQuestion: (difficulty) => `清空${difficulty}的排行榜？`,
  cannotUndo: '此操作无法撤销。',
  upNext: (n, all) => `下一关：第 ${n} / ${all} 关`,
};

export const t = withWords(en, zh);
