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
  newTiles: 'New tiles for every game',
  useIt: 'Use it',
  inUse: 'In use',
  starsEarned: 'Stars',
  puzzlesSolved: 'Puzzles',
  perfectLevels: '★★★ levels',
  pairsFound: 'Pairs',
  boardsCleared: 'Boards',
  daysPlayed: 'Days',
  roadAhead: 'Beyond the stars, the road goes on.',
  onToRoad: 'The road',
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
  newTiles: '新牌面，所有模式都能用',
  useIt: '换上',
  inUse: '已换上',
  starsEarned: '星星',
  puzzlesSolved: '解开谜题',
  perfectLevels: '三星关卡',
  pairsFound: '消掉对数',
  boardsCleared: '完成局数',
  daysPlayed: '玩过天数',
  roadAhead: '星空的那一边，还有一条走不完的路。',
  onToRoad: '无尽之路',
  map: '地图',
};

export const t = withWords(en, zh);
