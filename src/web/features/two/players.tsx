import fox from 'icon:fluent-emoji-flat/fox';
import panda from 'icon:fluent-emoji-flat/panda';
import type { VNode } from 'preact';
import type { Both, PlayerIndex } from '../../../game/two.ts';
import { svgUrl } from '../../board/faces.ts';
import type { Keys } from '../../board/types.ts';
import { readTwo } from './stored.ts';
import { t } from './words.ts';
import './players.css';

export const SCENE = 3;

const PICTURES = [panda, fox].map(svgUrl);

/** By their place on the keyboard, whatever its layout. */
export const KEYS: Both<Keys & { readonly hint: string }> = [
  { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD', pick: 'Space', hint: 'KeyQ' },
  { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight', pick: 'Enter', hint: 'Slash' },
];

export function Portrait({ player }: { player: PlayerIndex }): VNode {
  return <img class={`portrait player-${player}`} src={PICTURES[player]} alt="" />;
}

export function KeyHelp({ player }: { player: PlayerIndex }): VNode {
  const [move, pick, hint] = [
    ['W A S D', t().keys.space, 'Q'],
    ['↑ ← ↓ →', 'Enter', '/'],
  ][player];
  return (
    <p class="key-help for-keys">
      <kbd>{move}</kbd> {t().keys.move} <kbd>{pick}</kbd> {t().keys.pick} <kbd>{hint}</kbd> {t().hint}
    </p>
  );
}

export function Tally(): VNode {
  const { wins } = readTwo();
  return (
    <p class="tally" role="img" aria-label={t().tally(wins[0], wins[1])} data-tally={wins.join(':')}>
      <Portrait player={0} />
      {wins[0]} : {wins[1]}
      <Portrait player={1} />
    </p>
  );
}
