import { withWords } from '../../i18n/index.ts';
import { en as onlineEn, zh as onlineZh } from '../../online/words.ts';

const en = {
  ...onlineEn,
  backTo: { playing: 'Back to your match', leading: 'Back to your class' },
  quickMatchNote: 'Race someone of your level',
  createRoomNote: 'Or choose a game, and invite your friends',
  wayCaptions: {
    race: 'First to clear',
    items: 'Tricks and shields',
    together: 'All on one side',
    grab: 'Most pairs wins',
    class: 'Up to 60 pupils',
  },
  createPublicRoom: 'Open a public room',
  publicRooms: 'Public rooms',
  noRooms: 'No public rooms just now.',
  playing: 'Playing',
  rating: 'Rating',
  ranking: 'Rankings',
  noRanking: 'Quick matches between people are rated. Nobody has played one yet.',
};

const zh: typeof en = {
  ...onlineZh,
  backTo: { playing: '回到比赛', leading: '回到班级' },
  quickMatchNote: '和水平相近的人比一局',
  createRoomNote: '或者选一种玩法，邀请朋友来玩',
  wayCaptions: {
    race: '先消完的赢',
    items: '有攻有守',
    together: '一起消完',
    grab: '抢得多的赢',
    class: '最多 60 人',
  },
  createPublicRoom: '创建公开房间',
  publicRooms: '公开房间',
  noRooms: '现在没有公开房间。',
  playing: '比赛中',
  rating: '积分',
  ranking: '积分榜',
  noRanking: '真人之间的快速匹配会计算积分。现在还没有人上榜。',
};

export const t = withWords(en, zh);
