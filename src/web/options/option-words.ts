import type { ShapeChoice } from '../../content/shapes.ts';
import { withWords } from '../i18n/index.ts';

const en = {
  shapeLabel: 'Shape',
  moreShapes: 'More',
  sliding: 'Sliding',
  shapes: {
    rectangle: 'Rectangle',
    random: 'Surprise',
    heart: 'Heart',
    butterfly: 'Butterfly',
    fortune: 'Fortune 福',
    rings: 'Rings',
    islands: 'Islands',
    star: 'Star',
    fish: 'Fish',
    rabbit: 'Rabbit',
    lantern: 'Lantern',
    pagoda: 'Pagoda',
    diamond: 'Diamond',
    castle: 'Castle',
    tree: 'Tree',
    rocket: 'Rocket',
    crown: 'Crown',
    smile: 'Smile',
    spiral: 'Spiral',
    bow: 'Bow tie',
  } satisfies Record<ShapeChoice, string>,
};

const zh: typeof en = {
  shapeLabel: '形状',
  moreShapes: '更多',
  sliding: '移动',
  shapes: {
    rectangle: '长方形',
    random: '随机',
    heart: '爱心',
    butterfly: '蝴蝶',
    fortune: '福字',
    rings: '双环',
    islands: '群岛',
    star: '星星',
    fish: '小鱼',
    rabbit: '兔子',
    lantern: '灯笼',
    pagoda: '宝塔',
    diamond: '钻石',
    castle: '城堡',
    tree: '松树',
    rocket: '火箭',
    crown: '皇冠',
    smile: '笑脸',
    spiral: '回纹',
    bow: '领结',
  },
};

export const t = withWords(en, zh);
