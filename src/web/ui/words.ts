import { withWords } from '../i18n/index.ts';

export const t = withWords(
  {
    share: 'Share',
    loopbackNote:
      'This link works on this computer only. To let friends in, start the server with “npm run lan” and open the address that it prints.',
    cannotDownload:
      'This app’s own browser cannot save files. To get them, tap ⋯, choose “Open in browser” and play there.',
  },
  {
    share: '分享',
    loopbackNote: '这个链接只能在本机打开。想让朋友加入，请用“npm run lan”启动服务器，再打开它显示的网址。',
    cannotDownload: '应用内的浏览器无法保存文件。如需文件，请点 ⋯，选择“在浏览器打开”后再玩。',
  },
);
