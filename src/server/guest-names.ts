import { randomInt } from 'node:crypto';
import type { Person } from '../formats/players.ts';

/** The animals are in the order of the avatars, so that a new player's name fits their picture. */
const ANIMALS = {
  en: ['Panda', 'Fox', 'Cat', 'Dog', 'Rabbit', 'Tiger', 'Frog', 'Koala', 'Pig', 'Monkey', 'Lion', 'Bear'],
  zh: ['熊猫', '狐狸', '小猫', '小狗', '兔子', '老虎', '青蛙', '考拉', '小猪', '猴子', '狮子', '小熊'],
};
const MANNERS = {
  en: [
    'Brave',
    'Clever',
    'Happy',
    'Swift',
    'Gentle',
    'Lucky',
    'Sunny',
    'Merry',
    'Sleepy',
    'Curious',
    'Bouncy',
    'Calm',
  ],
  zh: ['勇敢', '聪明', '快乐', '飞快', '温柔', '幸运', '阳光', '爱笑', '贪睡', '好奇', '蹦跳', '淡定'],
};

function nameOf(language: 'zh' | 'en', manner: number, avatar: number): string {
  const manners = MANNERS[language];
  return `${manners[manner % manners.length]}${language === 'zh' ? '的' : ' '}${ANIMALS[language][avatar]}`;
}

export function newGuest(language: 'zh' | 'en'): { name: string; avatar: number } {
  const avatar = randomInt(ANIMALS[language].length);
  return { name: nameOf(language, randomInt(MANNERS[language].length), avatar), avatar };
}

/** Gives a name to use in place of the player's own. It is the same each time, and is in Chinese if theirs is. */
export function generatedName({ id, name, avatar }: Omit<Person, 'rating'>): string {
  return nameOf(/\p{Script=Han}/u.test(name) ? 'zh' : 'en', id.charCodeAt(0), avatar);
}
