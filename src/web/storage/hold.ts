import { holderSchema } from '../../formats/saves.ts';
import { randomId } from './random-id.ts';
import { onWrittenElsewhere, readStored, writeStored } from './store.ts';

/** The right to write one game. Whoever takes it last has it, so that two tabs never undo each other's moves. */
export class Hold {
  protected readonly id: string;
  protected claimed = false;
  private readonly tab = randomId();
  private readonly listening = new AbortController();

  constructor(id: string, onLost: () => void) {
    this.id = id;
    onWrittenElsewhere(`holder.${id}`, () => this.held || onLost(), this.listening.signal);
  }

  /** This reads the store each time, because a storage event may be out of date and a sleeping tab receives none. */
  get held(): boolean {
    const holder = readStored(`holder.${this.id}`, holderSchema);
    return holder ? holder.tab === this.tab : !this.claimed;
  }

  get released(): boolean {
    return this.listening.signal.aborted;
  }

  claim(): void {
    this.claimed = true;
    writeStored(`holder.${this.id}`, { version: 1, tab: this.tab });
  }

  release(): void {
    this.listening.abort();
  }
}
