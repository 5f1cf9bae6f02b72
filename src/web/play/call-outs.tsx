// What a streak says and sounds like as it reaches a milestone.
import streakIcon from 'icon:ph/fire-fill';
import { playSound } from '../audio/index.ts';
import { withWords } from '../i18n/index.ts';
import { Icon } from '../ui/icon.tsx';
import { notify } from '../ui/notices.tsx';

const en = {
  cheers: ['Nice!', 'Great!', 'Super!', 'Amazing!', 'Unstoppable!', 'Legendary!'],
  inARow: (cheer: string, pairs: number, name?: string) =>
    `${name ? `${name}: ` : ''}${pairs} in a row. ${cheer}`,
};

const zh: typeof en = {
  cheers: ['不错！', '真棒！', '厉害！', '太强了！', '势不可挡！', '超神了！'],
  inARow: (cheer, pairs, name) => `${name ? `${name}：` : ''}${pairs} 连击，${cheer}`,
};

const t = withWords(en, zh);

/**
 * The milestones are at 5, 10, 15 and 20 pairs, and then at every tenth. A call-out is a notice, because the game
 * screen keeps a line free for those, where they cover no tile.
 */
export function callOut(streak: number, playerName?: string): void {
  const milestone = streak <= 20 ? streak / 5 - 1 : streak / 10 + 1;
  if (!Number.isInteger(milestone)) return;
  const { cheers, inARow } = t();
  const text = inARow(cheers[Math.min(milestone, cheers.length - 1)], streak, playerName);
  playSound('streak', milestone);
  notify({ topic: 'streak', text, picture: <Icon svg={streakIcon} />, seconds: 1.8 });
}
