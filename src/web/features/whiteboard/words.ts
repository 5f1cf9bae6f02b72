import { deckWords } from '../../cards/deck-words.ts';
import { withWords } from '../../i18n/index.ts';
import { en as matchEn, zh as matchZh } from '../../match/words.ts';

const en = {
  ...matchEn,
  ...deckWords.en,
  defaultNames: ['Team Panda', 'Team Fox'],
  teamName: ['Left team', 'Right team'],
  changeDeck: 'Change deck',
  cardsInRound: 'Cards in a round',
  allCards: (n: number) => `All ${n}`,
  roundNote: 'Both teams get the same cards. The first to pair them all wins the round.',
  fullScreen: 'Full screen',
  leaveFullScreen: 'Window',
  nextRound: 'Next round',
  mostMissed: 'Missed most',
  nothingMissed: 'No card was missed.',
  goThrough: 'Go through the missed cards',
  showAnswer: 'Show the answer',
  showAnswers: 'Show answers',
  hideAnswers: 'Hide answers',
  earlierCards: 'Previous',
  moreCards: 'More',
  newLesson: 'New lesson',
  newLessonWarning: 'The tally goes back to 0 : 0, and the missed cards are forgotten.',
};

const zh: typeof en = {
  ...matchZh,
  ...deckWords.zh,
  defaultNames: ['熊猫队', '狐狸队'],
  teamName: ['左边的队', '右边的队'],
  changeDeck: '换卡组',
  cardsInRound: '每局几张卡片',
  allCards: (n) => `全部 ${n} 张`,
  roundNote: '两队的卡片相同，先全部配完的一队赢这一局。',
  fullScreen: '全屏',
  leaveFullScreen: '退出全屏',
  nextRound: '下一局',
  mostMissed: '错得最多的卡片',
  nothingMissed: '没有配错的卡片。',
  goThrough: '讲评错题',
  showAnswer: '显示答案',
  showAnswers: '显示答案',
  hideAnswers: '遮住答案',
  earlierCards: '上一页',
  moreCards: '下一页',
  newLesson: '新的一节课',
  newLessonWarning: '比分会清零，错题也会清空。',
};

export const t = withWords(en, zh);
