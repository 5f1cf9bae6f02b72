// How a player or a bot is shown.

import bear from 'icon:fluent-emoji-flat/bear';
import cat from 'icon:fluent-emoji-flat/cat-face';
import dog from 'icon:fluent-emoji-flat/dog-face';
import fox from 'icon:fluent-emoji-flat/fox';
import frog from 'icon:fluent-emoji-flat/frog';
import koala from 'icon:fluent-emoji-flat/koala';
import lion from 'icon:fluent-emoji-flat/lion';
import monkey from 'icon:fluent-emoji-flat/monkey-face';
import panda from 'icon:fluent-emoji-flat/panda';
import pig from 'icon:fluent-emoji-flat/pig-face';
import rabbit from 'icon:fluent-emoji-flat/rabbit-face';
import tiger from 'icon:fluent-emoji-flat/tiger-face';
import type { VNode } from 'preact';
import type { Bot } from '../../game/match/rivals.ts';
import { svgUrl } from '../board/faces.ts';
import { pictureOf } from '../rivals/pictures.ts';
import { rivalName } from '../rivals/words.ts';
import { t } from './words.ts';
import './people.css';

/** The server names new players after these animals, in this order. */
const AVATARS = [panda, fox, cat, dog, rabbit, tiger, frog, koala, pig, monkey, lion, bear].map(svgUrl);
/** The rating at which each title after the first begins. */
const TITLE_FROM = [950, 1020, 1100, 1200, 1320];

export function Avatar({
  avatar,
  bot,
  look = 'avatar',
}: {
  avatar: number;
  bot?: Bot | null;
  look?: string;
}): VNode {
  return <img class={look} src={bot ? pictureOf(bot) : AVATARS[avatar]} alt="" />;
}

export function nameOf({ name, bot }: { name: string; bot?: Bot | null }): string {
  return bot ? rivalName(bot, name) : name || t().deletedPlayer;
}

export function titleOf(rating: number): string {
  return t().titles[TITLE_FROM.filter((least) => rating >= least).length];
}

export function describeRating(rating: number | null): string {
  return rating === null ? t().unrated : `${titleOf(rating)} · ${rating}`;
}

export function signed(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}
