import { withWords } from '../i18n/index.ts';

const en = {
  help: {
    goal: 'Pick two matching tiles. They go if a line can join them. Clear the whole board!',
    straight: 'A straight line',
    oneTurn: 'One turn',
    twoTurns: 'Two turns, even outside',
    threeTurns: 'Three turns are too many',
    blocked: 'No line goes through a tile',
    gravity: 'Each level moves the tiles a new way',
    time: 'Each pair gives back 3 seconds. Pairs within 3 seconds of each other build a combo.',
    lives: 'A shuffle costs a life, and so does running out of moves.',
    hints: 'A hint shows a good pair. Each cleared level earns a hint and a life.',
    stars: 'A level gives a star for clearing it, one for using no help, and one for being quick.',
    puzzles:
      'In a puzzle the order matters, and there is no shuffle. Rewind goes back to the mistake, and Skip goes on to the next level. Its stars are for clearing it, for no hint and for no undo.',
    classic: 'In the classic game',
  },
};

const zh: typeof en = {
  help: {
    goal: '点两张相同的牌，能用一条线连起来就会消除。把牌全部消光吧！',
    straight: '直线相连',
    oneTurn: '拐一个弯',
    twoTurns: '拐两个弯，可绕外圈',
    threeTurns: '拐三个弯就不行了',
    blocked: '连线不能穿过别的牌',
    gravity: '每一关，牌的移动方向都不同',
    time: '每消一对加回 3 秒。3 秒内接着消就是连击，得分更高。',
    lives: '洗牌要用一条生命；没有牌能连时会自动洗牌。',
    hints: '提示会指出一对能消的牌。每过一关，奖励一个提示和一条生命。',
    stars: '每关三颗星：全部消完、不用帮助、消得够快，各得一颗。',
    puzzles:
      '谜题要讲顺序，不能洗牌。“倒回”会退到走错之前，“跳过”直接去下一关。消完、不用提示、不用撤销，各得一颗星。',
    classic: '经典闯关',
  },
};

export const t = withWords(en, zh);
