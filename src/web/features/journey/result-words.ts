import { withWords } from '../../i18n/index.ts';

const en = {
  praise: ['Well done!', 'Great!', 'Perfect!'],
  chapterDone: 'Chapter complete!',
  journeyDone: 'Journey complete!',
  nearly: 'Nearly!',
  notYet: 'Not this time',
  noMoves: 'No more moves, and no shuffle left',
  newBest: 'Your best time yet!',
  newTheme: 'A new theme for every game',
  useTheme: 'Use it',
  themeInUse: 'In use',
  map: 'Map',
};

const zh: typeof en = {
  praise: ['过关啦！', '真棒！', '太完美了！'],
  chapterDone: '本章完成！',
  journeyDone: '旅程完成！',
  nearly: '就差一点！',
  notYet: '这次没过',
  noMoves: '没有能连的牌，洗牌也用完了',
  newBest: '这是你最快的一次！',
  newTheme: '新主题，所有模式都能用',
  useTheme: '换上',
  themeInUse: '已换上',
  map: '地图',
};

export const t = withWords(en, zh);
