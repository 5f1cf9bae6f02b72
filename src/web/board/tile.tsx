import { Component, type VNode } from 'preact';
import type { Point } from './view.ts';

interface TileProps extends Point {
  readonly id: number;
  readonly row: number;
  readonly col: number;
  readonly kind: number;
  readonly label: string;
  /** The picture, or `null` when the tile lies face down. */
  readonly face: string | null;
  readonly selected: boolean;
  readonly hinted: boolean;
  readonly tabStop: boolean;
}

export function placeAt({ x, y }: Point): string {
  return `transform:translate(${x * 100}%,${y * 100}%)`;
}

/** A class, so that a pick renders the few tiles that it changed and not all 180. */
export class Tile extends Component<TileProps> {
  override shouldComponentUpdate(next: TileProps): boolean {
    return (Object.keys(next) as (keyof TileProps)[]).some((name) => next[name] !== this.props[name]);
  }

  override render(): VNode {
    const { id, row, col, kind, label, face, selected, hinted, tabStop } = this.props;
    return (
      <button
        type="button"
        class="tile"
        style={placeAt(this.props)}
        data-tile={id}
        data-row={row}
        data-col={col}
        data-kind={kind}
        data-hint={hinted ? '' : undefined}
        aria-pressed={selected}
        aria-label={label}
        tabIndex={tabStop ? 0 : -1}
      >
        {face ? <img class="face" src={face} alt="" /> : <span class="face back" />}
      </button>
    );
  }
}
