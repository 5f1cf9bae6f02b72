import { withWords } from '../i18n/index.ts';

export const t = withWords(
  {
    copyLink: 'Copy link',
    share: 'Share',
    loopbackNote:
      'This link works on this computer only. To let friends in, start the server with “npm run lan” and open the address that it prints.',
    cannotDownload:
      'This app’s own browser cannot save files. To get them, tap ⋯, choose “Open in browser” and play there.',
    cannotFetch: 'The file could not be fetched. Check the connection, and try again.',
    noServer: 'This copy of the game has no server, so it has no online play. Everything else works.',

    saveAsFile: 'Save as a file',
    code: 'Code',
    passOnNote:
      'The file holds the whole game, and opens with a double click. The code opens in any copy of the game, under Settings → Replays and backup.',
    pasteCode: 'Paste a friend’s code',
    openCode: 'Open',
    notACode: 'That is not a code from this game. A code starts with “lianliankan:”. Copy all of it.',
    openPassedOnFile: 'Open a challenge or deck file',
    notPassedOnFile: 'That file holds no challenge or deck.',
  },
  {
    copyLink: '复制链接',
    share: '分享',
    loopbackNote: '这个链接只能在本机打开。想让朋友加入，请用“npm run lan”启动服务器，再打开它显示的网址。',
    cannotDownload: '应用内的浏览器无法保存文件。如需文件，请点 ⋯，选择“在浏览器打开”后再玩。',
    cannotFetch: '没能下载这个文件。请检查网络后再试。',
    noServer: '这份游戏没有服务器，不能联机。其他玩法都能用。',

    saveAsFile: '存成文件',
    code: '口令',
    passOnNote: '文件里带着整个游戏，双击就能打开。口令可以在任何一份游戏的“设置 → 回放与备份”里打开。',
    pasteCode: '粘贴朋友发来的口令',
    openCode: '打开',
    notACode: '这不是连连看的口令。口令以“lianliankan:”开头，请完整复制。',
    openPassedOnFile: '打开挑战或卡组文件',
    notPassedOnFile: '这个文件里没有挑战或卡组。',
  },
);
