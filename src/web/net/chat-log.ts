import { signal } from '@preact/signals';
import { mutedSchema } from '../../formats/local-data.ts';
import type { Person } from '../../formats/players.ts';
import type { Said } from '../../protocol/messages.ts';
import { readStored, writeStored } from '../storage/store.ts';

const MOST_LINES = 50;
const MOST_MUTED = 200;

export interface ChatLine {
  readonly id: number;
  readonly from: Person;
  readonly said: Said;
}

function mutedIds(): string[] {
  return readStored('muted', mutedSchema)?.ids ?? [];
}

export function isMuted(id: string): boolean {
  return mutedIds().includes(id);
}

export function toggleMuted(id: string): void {
  const ids = isMuted(id)
    ? mutedIds().filter((other) => other !== id)
    : [...mutedIds(), id].slice(-MOST_MUTED);
  const muted = { version: 1, ids };
  writeStored('muted', muted);
}

export class ChatLog {
  private readonly all = signal<readonly ChatLine[]>([]);

  get lines(): ChatLine[] {
    return this.all.value.filter(({ from }) => !isMuted(from.id));
  }

  add(from: Person, said: Said): void {
    const id = (this.all.value.at(-1)?.id ?? 0) + 1;
    this.all.value = [...this.all.value, { id, from, said }].slice(-MOST_LINES);
  }
}
