import { withWords } from '../../i18n/index.ts';

const en = {
  tagline: 'Lianliankan · match, link, clear!',
  play: 'Play',
  map: 'Map',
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
  classic: 'Classic',
};

const zh: typeof en = {
  tagline: '找一对，连一线，全消光！',
  play: '开始玩',
  map: '地图',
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
  classic: '经典闯关',
};

export const t = withWords(en, zh);
