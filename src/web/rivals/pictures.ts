// None of these animals is one that a person can choose, so a rival is never taken for a person.
import chick from 'icon:fluent-emoji-flat/baby-chick';
import chipmunk from 'icon:fluent-emoji-flat/chipmunk';
import crab from 'icon:fluent-emoji-flat/crab';
import dragon from 'icon:fluent-emoji-flat/dragon-face';
import eagle from 'icon:fluent-emoji-flat/eagle';
import hedgehog from 'icon:fluent-emoji-flat/hedgehog';
import octopus from 'icon:fluent-emoji-flat/octopus';
import penguin from 'icon:fluent-emoji-flat/penguin';
import raccoon from 'icon:fluent-emoji-flat/raccoon';
import sloth from 'icon:fluent-emoji-flat/sloth';
import snail from 'icon:fluent-emoji-flat/snail';
import turtle from 'icon:fluent-emoji-flat/turtle';
import { type Bot, type RivalId, rivalOf } from '../../game/match/rivals.ts';
import { svgUrl } from '../board/faces.ts';

const PICTURES: Record<RivalId, string> = {
  snail: svgUrl(snail),
  turtle: svgUrl(turtle),
  sloth: svgUrl(sloth),
  chick: svgUrl(chick),
  crab: svgUrl(crab),
  penguin: svgUrl(penguin),
  chipmunk: svgUrl(chipmunk),
  octopus: svgUrl(octopus),
  raccoon: svgUrl(raccoon),
  hedgehog: svgUrl(hedgehog),
  eagle: svgUrl(eagle),
  dragon: svgUrl(dragon),
};

export function pictureOf(bot: Bot): string {
  return PICTURES[rivalOf(bot)];
}
