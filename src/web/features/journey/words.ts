import { withWords } from '../../i18n/index.ts';

const en = {
  map: 'Map',
  /** What is said as a level begins, by its number. */
  tips: {
    1: 'Tap two tiles that are the same',
    2: 'A link may turn a corner',
    3: 'A link may turn twice, but no more',
    4: 'A link may go round the outside',
    16: 'A link may pass through the gaps',
  } as Record<number, string | undefined>,
  puzzleTip: 'A puzzle: the order matters, and you may undo or skip',
  clockTip: 'Beat the clock! Each pair gives 3 s back',
  uprightTip: 'Hold the phone upright for larger tiles',
  puzzle: 'Puzzle',
  road: 'Endless road',
  noSuchLevel: (last: number) => `The levels go from 1 to ${last}.`,
};

const zh: typeof en = {
  map: '地图',
  tips: {
    1: '点两张一样的牌',
    2: '连线可以拐一个弯',
    3: '连线最多拐两个弯',
    4: '连线可以从外圈绕过去',
    16: '连线可以穿过空隙',
  },
  puzzleTip: '谜题：顺序很重要，可以撤销，也可以跳过',
  clockTip: '这一关限时，每消一对加 3 秒',
  uprightTip: '把手机竖过来，牌会更大',
  puzzle: '谜题',
  road: '无尽之路',
  noSuchLevel: (last) => `关卡只有第 1 到第 ${last} 关。`,
};

export const t = withWords(en, zh);
