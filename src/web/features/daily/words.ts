import { count } from '../../i18n/en.ts';
import { withWords } from '../../i18n/index.ts';
import { en as onlineEn, zh as onlineZh } from '../../online/words.ts';

const en = {
  ...onlineEn,
  dailyIntro:
    'One board a day, the same for everyone. Only your first attempt counts, and its clock cannot be paused.',
  dailyRunning: 'Your clock is running.',
  comeBack: 'There is a new board tomorrow.',
  earlierDays: 'Earlier days',
  refused: (day: string) => `The server could not count your run of ${day}.`,
  streak: 'Days in a row',
  todaysRanking: 'Today’s ranking',
  nobodyToday: 'Nobody has cleared today’s board yet.',
  shareLabel: 'A line to share',
  shareLine: (day: string, time: string, streak: number, place?: number) =>
    `Lianliankan ${day}: ${time}, ${place ? `#${place}, ` : ''}${count(streak, 'day')} in a row`,
  unsent:
    'Your run has not reached the server, whose clock runs on until it does. It is saved here, and is sent as soon as it can be.',
};

const zh: typeof en = {
  ...onlineZh,
  dailyIntro: '每天一副牌，每个人都一样。只算第一次的成绩，计时不能暂停。',
  dailyRunning: '计时还在继续。',
  comeBack: '明天有新的一副牌。',
  earlierDays: '前几天',
  refused: (day) => `服务器没能计入你 ${day} 的成绩。`,
  streak: '连续天数',
  todaysRanking: '今日排名',
  nobodyToday: '今天还没有人消完。',
  shareLabel: '分享成绩',
  shareLine: (day, time, streak, place) =>
    `连连看 ${day}：${time}，${place ? `第 ${place} 名，` : ''}连续 ${streak} 天`,
  unsent: '成绩还没送到服务器，那边的计时仍在继续。成绩已保存在本机，一连上就会自动发送。',
};

export const t = withWords(en, zh);
