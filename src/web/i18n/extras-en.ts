import { count } from './en.ts';

export const extrasEn = {
  play: 'Play',
  stepBack: 'Step back',
  stepOn: 'Step forward',
  position: 'Position in the replay',
  speed: (times: number) => `Speed ×${times}`,
  whichBoard: 'Which board',
  playerNumber: (n: number) => `Player ${n}`,
  bot: 'Bot',
  brokenReplay: (action?: number) =>
    action === undefined
      ? 'This replay breaks the rules.'
      : `This replay breaks the rules at action ${action}.`,

  thinking: 'Looking over your game…',
  noPairs: 'No pair was taken on this board.',
  timePerPair: 'Seconds for each pair',
  chartSummary: (pairs: number, typical: string) => `${count(pairs, 'pair')}, typically ${typical} s each`,
  stalls: 'Your longest searches',
  stall: (pair: number, seconds: string, open: number) =>
    `Pair ${pair} took ${seconds} s, with ${count(open, 'pair')} open`,
  deadBoard: 'Where the board was lost',
  turning: (pair: number) =>
    `Pair ${pair} (red) left no way to clear the board. The gold pair would have kept it clearable.`,
  unproved: 'The board ran out of moves, and the solver could not prove which pair lost it.',
  tryAgain: 'Try again from here',

  challengeText: (time: string) =>
    `Whoever opens this link plays the same board against the ghost of this run (${time}).`,
  challengeLink: 'Challenge link',
  noChallenge: 'A challenge needs a board that was cleared, without items.',
  raceBest: (time: string) => `Race my best (${time})`,
  ghost: 'Ghost',
  challengeIntro: (time: string) => `The ghost cleared this board in ${time}. Can you beat it?`,
  beatGhost: 'You beat the ghost!',
  ghostWon: 'The ghost was faster',
  yourTime: 'Your time',
  linkProblems: {
    'too-large': 'This link is too long to be a challenge.',
    'not-json': 'This link is incomplete. Ask for it again, and copy all of it.',
    newer: 'This link is from a newer version of the game.',
    malformed: 'This link does not hold a board that can be played.',
  },

  size: 'Size',
  presets: ['Tiny', 'Small', 'Medium', 'Largest'],
  rows: 'Rows',
  columns: 'Columns',
  withClock: 'With a clock',
  start: 'Start',
  undo: 'Undo',
  redo: 'Redo',
  lightUp: 'Twins',
  lightUpTip: 'Pick a tile, and all of its kind light up',
  preview: 'Preview',
  previewTip: 'Pick a tile, and arrows show where the others will slide',
  tilesLeft: 'Tiles',
  rescued: 'No more moves, so the tiles were shuffled',
  cleared: 'Cleared!',
  bestCombo: 'Best combo',
  playOn: 'Play on without the clock',
  replaceWarning: 'The board that you have not finished will be gone.',
  newBoard: 'New board',

  dailyIntro:
    'One board a day, the same for everyone here. Only your first attempt counts, and its clock cannot be paused.',
  dailyRunning: 'Your clock is running.',
  streak: 'Days in a row',
  place: 'Place',
  todaysRanking: 'Today’s ranking',
  nobodyToday: 'Nobody has cleared today’s board yet.',
  unsent:
    'Your run has not reached the server, whose clock runs on until it does. Stay on this page: it is sent again every second.',
  shareLabel: 'A line to share',
  shareLine: (day: string, time: string, place: number, streak: number) =>
    `Lianliankan ${day}: ${time}, #${place}, ${count(streak, 'day')} in a row`,

  openReplay: 'Open a replay file',
  exportData: 'Export my data',
  importData: 'Import data',
  backupNote:
    'An export holds your saves, best scores and settings. Importing one adds its games and scores to those here, and uses its settings.',
  imported: 'Your data has been imported.',
  fileProblems: {
    'too-large': 'That file is too large. The limit is 8 MB.',
    'not-json': 'That file is cut short, or is not JSON in UTF-8.',
    newer: 'That file is from a newer version of the game.',
    malformed:
      'That file is damaged, or meant for the other button: a replay is opened, and an export is imported.',
  },
};

export type ExtraWords = typeof extrasEn;
