import { withWords } from '../../i18n/index.ts';

const en = {
  stars: 'Stars',
  boardsCleared: 'Boards cleared',
  inARow: 'Days in a row',
  pace: 'Seconds a pair, week by week',
  paceInWeek: (week: string, seconds: string) => `Week of ${week}: ${seconds} s`,
  lowerIsFaster: 'Lower is faster.',
  noPace: 'Clear a board, and your pace shows here.',
  sprintTimes: 'Latest sprints, in seconds',
  sprintOn: (day: string, seconds: string) => `${day}: ${seconds} s`,
  daysPlayed: 'Days played',
  played: 'played',
  earlierMonth: 'Month before',
  laterMonth: 'Month after',
  bestTimes: 'Best times',
  noTimes: 'Clear a classic, free or daily board to set a time.',
  roadLevels: 'Levels of the endless road',
  roadStars: 'Stars on the road',
  journeyTimes: 'Journey: stars and best times',
};

const zh: typeof en = {
  stars: '星星',
  boardsCleared: '消完的盘数',
  inARow: '连续天数',
  pace: '每周平均，每对用几秒',
  paceInWeek: (week, seconds) => `${week} 这一周：${seconds} 秒`,
  lowerIsFaster: '越低越快。',
  noPace: '消完一盘，这里就会画出你的速度。',
  sprintTimes: '最近的冲刺（秒）',
  sprintOn: (day, seconds) => `${day}：${seconds} 秒`,
  daysPlayed: '玩过的日子',
  played: '玩过',
  earlierMonth: '上个月',
  laterMonth: '下个月',
  bestTimes: '最快纪录',
  noTimes: '消完一盘经典闯关、自由模式或每日一局，就有纪录了。',
  roadLevels: '无尽之路已过关数',
  roadStars: '路上得到的星星',
  journeyTimes: '旅程：星星和最快纪录',
};

export const t = withWords(en, zh);
