import { withWords } from '../../i18n/index.ts';
import { t as home } from './words.ts';

const en = {
  keptInBrowser:
    'Your progress is kept in this browser alone, and Safari erases it after seven days without a visit.',
  keepByInstalling:
    'To keep it, export a backup. Or install the game with “Add to Home Screen” in the browser’s menu, and import the backup there.',
  keptBesideFile:
    'Your progress is kept in this browser, and not in the game’s file. Some browsers also forget it when the file is moved.',
  keepByExporting:
    'To keep it, or to take it to another computer, export a backup and store it beside the file.',
  keepRecoveryCode: 'If you play online, also note the recovery code in your profile.',

  aboutText: 'The classic Windows game, rebuilt for any browser. Every board can be cleared.',
  author: 'Author',
  version: 'Version',
  art: 'Art',
  licence: 'Licence',
  notices: 'Full notices',
  downloadGame: 'Download the game',
  downloadGameNote: 'One file that plays with no network',

  openReplay: 'Open a replay file',
  exportData: 'Export my data',
  importData: 'Import data',
  backupNote:
    'An export holds every player’s saves, stars, best scores and settings. Importing one adds its games, stars and scores to those here.',
  fileProblems: {
    'too-large': 'That file is too large. The limit is 8 MB.',
    'not-json': 'That file is cut short, or is not JSON in UTF-8.',
    newer: 'That file is from a newer version of the game.',
    malformed:
      'That file is damaged, or meant for the other button: a replay is opened, and an export is imported.',
  },
  importResults: {
    imported: 'Your data has been imported.',
    damaged: 'A game in that file breaks the rules, so nothing was imported.',
    'no-room':
      'Nothing was imported, because this browser’s storage is blocked or has no room for it. Delete some saved games or decks, and try again.',
    'too-many-players':
      'Nothing was imported, because this device would then have more than six players. Remove one first.',
    'too-large': 'That file is too large. The limit is 32 MB.',
  },
  useItsSettings: 'Use the file’s settings too',
};

const zh: typeof en = {
  keptInBrowser: '进度只保存在这个浏览器里。七天没有打开游戏，Safari 就会把它清除。',
  keepByInstalling:
    '想留住进度，请导出备份。也可以在浏览器菜单里选“添加到主屏幕”安装游戏，再把备份导入进去。',
  keptBesideFile: '进度保存在这个浏览器里，不在游戏文件里。移动游戏文件后，有些浏览器会找不到进度。',
  keepByExporting: '想留住进度，或带到别的电脑上，请导出备份，和游戏文件放在一起。',
  keepRecoveryCode: '如果玩联机，请再记下“我的资料”里的恢复码。',

  aboutText: '经典的 Windows 小游戏，为所有浏览器重新制作。每一盘都保证有解。',
  author: '作者',
  version: '版本',
  art: '美术',
  licence: '许可',
  notices: '完整声明',
  downloadGame: '下载游戏',
  downloadGameNote: '只有一个文件，没有网络也能玩',

  openReplay: '打开回放文件',
  exportData: '导出我的数据',
  importData: '导入数据',
  backupNote: '导出的文件里有每个玩家的存档、旅程进度、排行榜和设置。导入时，存档和成绩会与本机的合并。',
  fileProblems: {
    'too-large': '文件太大，最多 8 MB。',
    'not-json': '文件不完整，或不是 UTF-8 编码的 JSON。',
    newer: '这个文件来自更新版本的游戏。',
    malformed: '文件已损坏，或者用错了按钮：回放文件请“打开”，导出的数据请“导入”。',
  },
  importResults: {
    imported: '数据已导入。',
    damaged: '文件里有一局不符合规则，没有导入任何内容。',
    'no-room': '浏览器的存储放不下，或已被禁用，没有导入任何内容。请删除一些存档或卡组后再试。',
    'too-many-players': '导入后本机会超过六个玩家，所以没有导入任何内容。请先删除一个玩家。',
    'too-large': '文件太大，最多 32 MB。',
  },
  useItsSettings: '也使用文件里的设置',
};

const own = withWords(en, zh);

/** The first screen's words, and those that only its dialogs need. */
export const t = (): ReturnType<typeof home> & typeof en => ({ ...home(), ...own() });
