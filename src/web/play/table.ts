import { batch, type Signal, signal } from '@preact/signals';
import { countTiles } from '../../engine/board.ts';
import { pickTile } from '../../game/pick.ts';
import { cellOfTile, type Pair, type Play, type PlayEvent, type TileId } from '../../game/play.ts';
import { playSound } from '../audio/index.ts';
import type { BoardViewProps } from '../board/board-view.tsx';
import { faceName } from '../board/faces.ts';
import type { Effect } from '../board/types.ts';
import { isTurned, pointOf, spokenPlace, viewOf } from '../board/view.ts';
import { t } from '../i18n/index.ts';
import { announce, dismissNotice, notify } from '../ui/notices.tsx';

/**
 * A board in play as one player has it before them: the selection, and the pictures, sounds and
 * words that follow each event. Whoever owns the rules feeds it with `show`.
 */
export class Table {
  readonly play: Signal<Play>;
  readonly selected = signal<TileId | null>(null);
  readonly effects = signal<readonly Effect[]>([]);

  constructor(play: Play) {
    this.play = signal(play);
  }

  /** Returns the pair, if this pick completes one that can be taken. */
  pick(tile: TileId): Pair | null {
    const pick = pickTile(this.play.value, this.selected.value, tile);
    if (!pick) return null;
    dismissNotice('miss');
    this.selected.value = pick.selected;
    if (pick.type === 'take') return pick.pair;
    if (pick.type === 'miss') {
      const { reason, faults, route } = pick.why;
      const text =
        reason === 'blocked' ? t().tileInTheWay(faults.length) : t().tooManyTurns(route.length - 2);
      this.addEffect({ type: 'miss', why: pick.why });
      notify({ topic: 'miss', text, seconds: 2.2 });
    }
    playSound(({ select: 'select', release: 'deselect', miss: 'refuse' } as const)[pick.type]);
    return null;
  }

  show(play: Play, events: readonly PlayEvent[] = []): void {
    batch(() => {
      if (play.tiles !== this.play.value.tiles) dismissNotice('miss');
      this.play.value = play;
      const selected = this.selected.value;
      if (selected !== null && !cellOfTile(play, selected)) this.selected.value = null;
      for (const event of events) this.present(event, play);
    });
  }

  private present(event: PlayEvent, { board }: Play): void {
    if (event.type === 'taken') {
      this.addEffect({
        ...event,
        type: 'pair',
        move: [event.link[0], event.link[event.link.length - 1]],
        last: countTiles(board) === 0,
      });
      playSound('pair', event.combo);
      announce(t().taken(faceName(event.kind), countTiles(board)));
    } else if (event.type === 'hinted') {
      const [first, second] = event.move.map((cell) =>
        spokenPlace(pointOf(viewOf(board, isTurned(board, false)), cell)),
      );
      playSound('hint');
      announce(t().hinted(faceName(event.kind), first, second));
    } else if (event.type === 'blasted') {
      this.addEffect({ ...event, type: 'blast' });
    } else {
      this.selected.value = null;
      this.addEffect({ type: 'shuffle' });
      playSound('shuffle');
    }
  }

  private addEffect(effect: Effect): void {
    this.effects.value = [...this.effects.value.slice(-3), effect];
  }

  get view(): Pick<BoardViewProps, 'position' | 'turned' | 'selected' | 'effects'> {
    const play = this.play.value;
    return {
      position: { ...play, gravity: [play.gravity] },
      turned: isTurned(play.board, false),
      selected: this.selected.value,
      effects: this.effects.value,
    };
  }
}
