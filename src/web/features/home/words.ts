import { withWords } from '../../i18n/index.ts';

const en = {
  tagline: 'Lianliankan · match, link, clear!',
  play: 'Play',
  map: 'Map',
  together: 'Play together, and learn',
  twoPlayers: 'Two players',
  decks: 'Learn',
  saves: 'Saves',
  savedGames: 'Saved games',
  deleteSaveQuestion: 'Delete this saved game?',
  files: 'Replays and backup',

  newVersion: 'Get the new version',
  keepProgress: 'Back up progress',
  settings: 'Settings',

  about: 'About',
  modeNames: {
    campaign: 'Classic',
    journey: 'Journey',
    deck: 'Deck',
    free: 'Free play',
    challenge: 'Challenge',
    daily: 'Daily board',
  },
};

const zh: typeof en = {
  tagline: '找一对，连一线，全消光！',
  play: '开始玩',
  map: '地图',
  together: '一起玩，一起学',
  twoPlayers: '双人同屏',
  decks: '学习卡组',
  saves: '存档',
  savedGames: '存档',
  deleteSaveQuestion: '删除这个存档？',
  files: '回放与备份',

  newVersion: '更新到新版本',
  keepProgress: '备份进度',
  settings: '设置',

  about: '关于',
  modeNames: {
    campaign: '经典闯关',
    journey: '旅程',
    deck: '卡组',
    free: '自由模式',
    challenge: '挑战',
    daily: '每日一局',
  },
};

export const t = withWords(en, zh);
