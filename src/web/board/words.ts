import { withWords } from '../i18n/index.ts';

export const t = withWords(
  { obstacles: { '#': 'Stone', x: 'Crate', '*': 'under ice' } },
  { obstacles: { '#': '石头', x: '木箱', '*': '冻在冰块里' } },
);
