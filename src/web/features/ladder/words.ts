import { withWords } from '../../i18n/index.ts';
import { en as matchEn, zh as matchZh } from '../../match/words.ts';

const en = {
  ...matchEn,
  nextUp: 'Next up',
  race: 'Race!',
  raceOn: 'Go on',
  raceRival: (name: string) => `Race ${name}`,
  rung: (number: number, name: string) => `${number}. ${name}`,
  beatenIn: (time: string) => `beaten in ${time}`,
  locked: 'locked',
  beatenCount: (beaten: number, all: number) => `${beaten} of ${all} beaten`,
  champion: 'Champion! You have beaten all twelve.',
  toLadder: 'All rivals',
};

const zh: typeof en = {
  ...matchZh,
  nextUp: '下一位对手',
  race: '开始比赛',
  raceOn: '接着比',
  raceRival: (name) => `挑战${name}`,
  rung: (number, name) => `第 ${number} 位：${name}`,
  beatenIn: (time) => `已战胜，用时 ${time}`,
  locked: '还没解锁',
  beatenCount: (beaten, all) => `${all} 位对手，已战胜 ${beaten} 位`,
  champion: '你是冠军！十二位对手都被你战胜了。',
  toLadder: '全部对手',
};

export const t = withWords(en, zh);
