// The two players of one screen: their pictures, their keys and their tally.
import type { VNode } from 'preact';
import type { Both } from '../../game/two.ts';
import type { Keys } from '../board/types.ts';
import { Avatar } from './people.tsx';
import { t } from './words.ts';
import './two-players.css';

export const SEATS = [0, 1];

/** These name a key by its place on the keyboard, whatever the layout. `items` has a digit for each slot. */
export const KEYS: Both<Keys & { readonly hint: string; readonly items: string }> = [
  { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD', pick: 'Space', hint: 'KeyQ', items: '123' },
  {
    up: 'ArrowUp',
    left: 'ArrowLeft',
    down: 'ArrowDown',
    right: 'ArrowRight',
    pick: 'Enter',
    hint: 'Slash',
    items: '890',
  },
];

export function Portrait({ seat }: { seat: number }): VNode {
  return <Avatar avatar={seat} look={`portrait player-${seat}`} />;
}

export function KeyHelp({ seat }: { seat: number }): VNode {
  const [move, pick, hint] = [
    ['W A S D', t().keys.space, 'Q'],
    ['↑ ← ↓ →', 'Enter', '/'],
  ][seat];
  return (
    <p class="key-help for-keys">
      <kbd>{move}</kbd> {t().keys.move} <kbd>{pick}</kbd> {t().keys.pick} <kbd>{hint}</kbd> {t().hint}
    </p>
  );
}

export function Tally({ names, wins }: { names: readonly string[]; wins: Both<number> }): VNode {
  const spoken = wins.map((count, seat) => `${names[seat]}: ${t().winCount(count)}`).join(', ');
  return (
    <p class="tally" role="img" aria-label={spoken} data-tally={wins.join(':')}>
      <Portrait seat={0} />
      {wins.join(' : ')}
      <Portrait seat={1} />
    </p>
  );
}
