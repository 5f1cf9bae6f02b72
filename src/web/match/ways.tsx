// The ways to play with others, as pictures to choose among.
import bomb from 'icon:fluent-emoji-flat/bomb';
import flag from 'icon:fluent-emoji-flat/chequered-flag';
import hand from 'icon:fluent-emoji-flat/hand-with-fingers-splayed';
import heart from 'icon:fluent-emoji-flat/red-heart';
import school from 'icon:fluent-emoji-flat/school';
import type { VNode } from 'preact';
import type { MatchOptions } from '../../game/match/actions.ts';
import { formatOf } from '../../game/match/formats.ts';
import { svgUrl } from '../board/faces.ts';
import { Avatar } from './people.tsx';
import { t } from './words.ts';
import './ways.css';

export const MATCH_WAYS = ['race', 'items', 'together', 'grab'] as const;
export type MatchWay = (typeof MATCH_WAYS)[number];
export type Way = MatchWay | 'class';

/** Each picture is an emblem between two animals, who stand on a board each or share one. */
const SCENES: Record<Way, { emblem: string; avatars: [number, number]; boards: number }> = {
  race: { emblem: flag, avatars: [4, 5], boards: 2 },
  items: { emblem: bomb, avatars: [1, 9], boards: 2 },
  together: { emblem: heart, avatars: [0, 8], boards: 1 },
  grab: { emblem: hand, avatars: [2, 3], boards: 1 },
  class: { emblem: school, avatars: [7, 10], boards: 4 },
};

export function wayOf({ format, items }: MatchOptions): MatchWay {
  return format === 'together' || format === 'grab' ? format : items ? 'items' : 'race';
}

/** Turning items on or off keeps the host's choice of whether everyone finishes. */
export function withWay(options: MatchOptions, way: MatchWay): MatchOptions {
  if (way === 'together' || way === 'grab') return { ...options, format: way, items: false };
  return {
    ...options,
    format: formatOf(options).sharedBoard ? 'race' : options.format,
    items: way === 'items',
  };
}

export function WayPicture({ way }: { way: Way }): VNode {
  const { emblem, avatars, boards } = SCENES[way];
  return (
    <>
      <span class="way-scene" data-way={way} aria-hidden="true">
        <Avatar avatar={avatars[0]} />
        <img src={svgUrl(emblem)} alt="" />
        <Avatar avatar={avatars[1]} />
        <span>
          {Array.from({ length: boards }, (_, board) => (
            <i key={board} />
          ))}
        </span>
      </span>
      {t().ways[way]}
    </>
  );
}
