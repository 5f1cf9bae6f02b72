import { withWords } from '../../i18n/index.ts';

const en = {
  size: 'Size',
  presets: ['Tiny', 'Small', 'Medium', 'Largest'],
  rows: 'Rows',
  columns: 'Columns',
  fewer: 'fewer',
  more: 'more',
  moreOptions: 'More options',
  addTerrain: 'Add terrain',
  withClock: 'With a clock',
  newBoard: 'Options',
  nextBoard: 'Next board',
  lightUp: 'Light up a picked tile’s twins',
  preview: 'Show where tiles will slide',
  playOn: 'Play on',
  playOnNote: 'You can finish it without the clock.',
};

const zh: typeof en = {
  size: '大小',
  presets: ['迷你', '小', '中', '最大'],
  rows: '行数',
  columns: '列数',
  fewer: '减少',
  more: '增加',
  moreOptions: '更多设置',
  addTerrain: '加上地形',
  withClock: '限时',
  newBoard: '选项',
  nextBoard: '下一盘',
  lightUp: '点亮相同的牌',
  preview: '预览牌会滑到哪里',
  playOn: '接着玩',
  playOnNote: '可以不限时，把这一盘玩完。',
};

export const t = withWords(en, zh);
