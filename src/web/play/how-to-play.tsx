import clockIcon from 'icon:ph/alarm-fill';
import heartIcon from 'icon:ph/heart-fill';
import hintIcon from 'icon:ph/lightbulb-filament-fill';
import puzzleIcon from 'icon:ph/puzzle-piece-fill';
import starIcon from 'icon:ph/star-fill';
import type { VNode } from 'preact';
import { boardFromRows, cellAt } from '../../engine/board.ts';
import { findLink } from '../../engine/link.ts';
import { findNearMiss } from '../../engine/near-miss.ts';
import { TERRAIN_MARKS } from '../../engine/terrain-table.ts';
import { Diagram } from '../board/diagram.tsx';
import { GravityArrows } from '../board/gravity-arrows.tsx';
import { seenGravity } from '../board/seen-gravity.ts';
import { terrainWords } from '../board/terrain-looks.ts';
import { TerrainPicture } from '../board/terrain-picture.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { t } from './help-words.ts';
import './how-to-play.css';

/** Digits are kinds. The two 1s are the pair in question, and the engine draws what it makes of them. */
const LESSONS = [
  ['straight', '2345 1001 6078'],
  ['oneTurn', '1002 3405 6718'],
  ['twoTurns', '1231 4567 8092'],
  ['threeTurns', '1234 5678 9231'],
  ['blocked', '2345 1601 7892'],
] as const;

function Lesson({ picture, caption }: { picture: string; caption: string }): VNode {
  const board = boardFromRows(picture.split(' ').map((line) => [...line].map(Number)));
  const [a, b] = [board.cells.indexOf(1), board.cells.lastIndexOf(1)].map((index) => cellAt(board, index));
  const link = findLink(board, a, b);
  return (
    <figure>
      <Diagram board={board} routes={[link ? { route: link } : findNearMiss(board, a, b)]} chosen={[a, b]} />
      <figcaption class={link ? 'allowed' : 'refused'}>{caption}</figcaption>
    </figure>
  );
}

export function HowToPlay({ onClose }: { onClose: () => void }): VNode {
  const { help } = t();
  const facts = [
    ['clock', clockIcon, help.time],
    ['lives', heartIcon, help.lives],
    ['score', hintIcon, help.hints],
  ];
  const keys = [
    ['← ↑ ↓ →', t().keys.move],
    [t().keys.space, t().keys.pick],
    ['H', t().hint],
    ['S', t().shuffle],
    ['Enter', t().pause],
  ];
  return (
    <Dialog title={t().howToPlay} look="wide" onClose={onClose}>
      <p class="centred">{help.goal}</p>
      <div class="lessons">
        {LESSONS.map(([name, picture]) => (
          <Lesson key={name} picture={picture} caption={help[name]} />
        ))}
        <figure>
          <div class="gravities">
            {(['down', 'left', 'split-vertical', 'gather-horizontal', 'outward', 'inward'] as const).map(
              (gravity) => (
                <GravityArrows key={gravity} slides={seenGravity(gravity, false).slides} />
              ),
            )}
          </div>
          <figcaption>{help.gravity}</figcaption>
        </figure>
      </div>
      <ul class="facts">
        {TERRAIN_MARKS.map((mark) => (
          <li key={mark}>
            <TerrainPicture mark={mark} />
            {terrainWords(mark).tip}
          </li>
        ))}
        <li class="score">
          <Icon svg={starIcon} />
          {help.stars}
        </li>
        <li>
          <Icon svg={puzzleIcon} />
          {help.puzzles}
        </li>
      </ul>
      <h3 class="aside">{help.classic}</h3>
      <ul class="facts">
        {facts.map(([look, icon, text]) => (
          <li key={look} class={look}>
            <Icon svg={icon} />
            {text}
          </li>
        ))}
      </ul>
      <p class="keys for-keys">
        {keys.map(([key, meaning]) => (
          <span key={key}>
            <kbd>{key}</kbd> {meaning}
          </span>
        ))}
      </p>
    </Dialog>
  );
}
