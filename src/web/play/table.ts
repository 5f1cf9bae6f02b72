import { batch, computed, type Signal, signal } from '@preact/signals';
import { countTiles } from '../../engine/board.ts';
import { pickTile } from '../../game/pick.ts';
import {
  cellOfTile,
  type Pair,
  type Play,
  type PlayEvent,
  type Taken,
  type TileId,
} from '../../game/play.ts';
import { playSound } from '../audio/index.ts';
import type { Effect } from '../board/effects.tsx';
import { faceName } from '../board/faces.ts';
import { pointOf, spokenPlace, viewOf } from '../board/view.ts';
import { t } from '../i18n/index.ts';
import { announce, dismissNotice, notify } from '../ui/notices.tsx';

/** How long each effect's animations take. */
const EFFECT_MS: Record<Effect['type'], number> = { pair: 900, blast: 700, miss: 2200, shuffle: 700 };

/**
 * A board in play as one player has it before them: the selection, and the pictures, sounds and
 * words that follow each event. Whoever owns the rules feeds it with `show`.
 */
export class Table {
  readonly play: Signal<Play>;
  readonly selected = signal<TileId | null>(null);
  readonly effects = signal<readonly { id: number; effect: Effect }[]>([]);
  readonly shuffling = computed(() => this.effects.value.some(({ effect }) => effect.type === 'shuffle'));
  private readonly captionOf: (taken: Taken) => string;
  private effectCount = 0;

  constructor(play: Play, captionOf: (taken: Taken) => string = () => '') {
    this.play = signal(play);
    this.captionOf = captionOf;
  }

  /** Returns the pair, if this pick completes one that can be taken. */
  pick(tile: TileId): Pair | null {
    const pick = pickTile(this.play.value, this.selected.value, tile);
    if (!pick) return null;
    this.dropMiss();
    this.selected.value = pick.selected;
    if (pick.type === 'take') return pick.pair;
    if (pick.type === 'miss') {
      const { reason, faults, route } = pick.why;
      const text =
        reason === 'blocked' ? t().tileInTheWay(faults.length) : t().tooManyTurns(route.length - 2);
      this.addEffect({ type: 'miss', why: pick.why });
      notify({ topic: 'miss', text, seconds: EFFECT_MS.miss / 1000 });
    }
    playSound(({ select: 'select', release: 'deselect', miss: 'refuse' } as const)[pick.type]);
    return null;
  }

  show(play: Play, events: readonly PlayEvent[] = []): void {
    batch(() => {
      if (play.tiles !== this.play.value.tiles) this.dropMiss();
      this.play.value = play;
      const selected = this.selected.value;
      if (selected !== null && !cellOfTile(play, selected)) this.selected.value = null;
      for (const event of events) this.present(event, play);
    });
  }

  private present(event: PlayEvent, { board }: Play): void {
    if (event.type === 'taken') {
      this.addEffect({ ...event, type: 'pair', caption: this.captionOf(event) });
      playSound('pair', event.combo);
      announce(t().taken(faceName(event.kind), countTiles(board)));
    } else if (event.type === 'hinted') {
      const [first, second] = event.move.map((cell) => spokenPlace(pointOf(viewOf(board), cell)));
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
    const id = this.effectCount++;
    this.effects.value = [...this.effects.value, { id, effect }];
    setTimeout(() => {
      this.effects.value = this.effects.value.filter((shown) => shown.id !== id);
    }, EFFECT_MS[effect.type]);
  }

  private dropMiss(): void {
    const kept = this.effects.value.filter(({ effect }) => effect.type !== 'miss');
    if (kept.length < this.effects.value.length) this.effects.value = kept;
    dismissNotice('miss');
  }
}
