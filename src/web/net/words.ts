import { withWords } from '../i18n/index.ts';
import { en as matchEn, zh as matchZh } from '../match/words.ts';

export const en = {
  ...matchEn,
  nameWasReset: (name: string) => `Whoever runs this server has changed your name to “${name}”.`,
  phrases: {
    hello: 'Hello!',
    'good-luck': 'Good luck!',
    nice: 'Nice one!',
    close: 'So close!',
    'well-played': 'Well played!',
    again: 'One more?',
    wait: 'Wait for me',
    bye: 'Bye!',
    smile: 'Smile',
    laugh: 'Laugh',
    wow: 'Wow',
    cry: 'Cry',
    'thumbs-up': 'Thumbs up',
    party: 'Hooray',
  },
};

export const zh: typeof en = {
  ...matchZh,
  nameWasReset: (name) => `服务器的管理者把你的名字改成了“${name}”。`,
  phrases: {
    hello: '你好！',
    'good-luck': '加油！',
    nice: '真厉害！',
    close: '就差一点！',
    'well-played': '打得好！',
    again: '再来一局？',
    wait: '等等我',
    bye: '再见！',
    smile: '微笑',
    laugh: '大笑',
    wow: '惊讶',
    cry: '大哭',
    'thumbs-up': '点赞',
    party: '庆祝',
  },
};

export const t = withWords(en, zh);
